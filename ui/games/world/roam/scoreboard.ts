import { picture, setPicture } from "../../../base/art/pictures.ts";
import type { Language, RoamScene } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { formatNumber, say, setLabel } from "../../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../../base/together/colours.ts";
import { faceOf } from "../emoji.ts";
import { nameOf } from "../names.ts";

/** A row for each seat, with the highest score on top. */
export class Scoreboard {
    readonly root = create("ol", "scoreboard");
    private readonly rows = PLAYER_COLOURS.map((colour) => {
        const [face, name, score] = [picture("🤖"), create("span", ""), create("b", "")];
        const row = this.root.appendChild(create("li", "", face, name, score));
        row.style.setProperty("--seat", colour);
        return onChange((kind: string, emoji: string, words: string, points: number, rank: number, isDown: boolean) => {
            Object.assign(row.dataset, { seat: kind, value: points });
            row.classList.toggle("down", isDown);
            row.style.setProperty("--rank", String(rank));
            setPicture(face, emoji);
            [name.textContent, score.textContent] = [words, formatNumber(points)];
        });
    });

    private readonly stamps = [...this.root.children].map((row) =>
        onChange((count: number) => row.setAttribute("data-stamps", String(count))),
    );

    constructor() {
        setLabel(this.root, "scoreboard");
    }

    update({ figures, you }: RoamScene, language: Language): void {
        const ranked = [...figures].sort((a, b) => b.status.score - a.status.score);
        for (const [seat, figure] of figures.entries()) {
            const { status } = figure;
            this.stamps[seat]?.(figure.stamps);
            const [kind, words] = seat === you ? ["you", say("you")] : [status.driver, nameOf(status.name, language)];
            this.rows[seat]?.(
                kind,
                faceOf(status),
                words,
                status.score,
                ranked.indexOf(figure),
                figure.backIn !== null,
            );
        }
    }
}
