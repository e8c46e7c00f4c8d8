import { bump } from "../../../base/art/motion.ts";
import { picture, setPicture } from "../../../base/art/pictures.ts";
import type { Corner, Team } from "../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../base/dom.ts";
import { colourOf, TEAMS } from "./seats.ts";

/** One seat's row of the scoreboard. Each setter writes only what has changed. */
export class Chip {
    private readonly face = picture("🤖");
    private readonly name = create("span", "unseen");
    private readonly score = create("b", "made");
    private readonly team = picture("🌞");
    private readonly medal = picture("🥇");
    /** In the match so far. It shows only where several people share the device. */
    readonly points = create("b", "");
    readonly root = create(
        "li",
        "",
        create("span", "face", this.face),
        this.name,
        this.score,
        create("span", "total", picture("🎯"), this.points),
        this.team,
        this.medal,
    );

    constructor(seat: number) {
        this.team.classList.add("team");
        this.medal.classList.add("in-front");
        this.root.style.cssText = `--seat:${colourOf(seat)};--number:"${seat + 1}"`;
    }

    readonly showWho = onChange((kind: string, head: string, name: string) => {
        this.root.dataset.seat = kind;
        setPicture(this.face, head);
        this.name.textContent = name;
    });

    /** No style depends on these, so they cost no painting. */
    readonly setHooks = onChange((value: number, points: number) => {
        Object.assign(this.root.dataset, { value, points });
    });

    readonly showScore = onChange((value: number, points: number) => {
        [this.score.textContent, this.points.textContent] = [String(value), String(points)];
    });

    readonly showLead = onChange((leads: boolean) => {
        this.root.classList.toggle("leads", leads);
        if (leads) bump(this.medal, 1.8);
    });

    readonly showTeam = onChange((team: Team | null) => {
        show(this.team, team !== null);
        if (!team) return;
        setPicture(this.team, TEAMS[team].emoji);
        this.team.style.background = TEAMS[team].colour;
    });

    /** `isTurned`: its owner is across the table. */
    readonly seatAt = onChange((corner: Corner | undefined, isTurned: boolean) => {
        this.root.dataset.corner = corner ?? "";
        this.root.classList.toggle("turned", isTurned);
    });
}
