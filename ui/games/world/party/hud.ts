import { bump } from "../../../base/art/motion.ts";
import { picture, setPicture } from "../../../base/art/pictures.ts";
import type { Language, PartyScene } from "../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../base/dom.ts";
import { phrase, setLabel, setPhrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { eagerButton } from "../eager-button.ts";
import { faceOf, SEAT_COLOURS } from "../emoji.ts";
import { playerName } from "./cast.ts";
import { wordsOf } from "./rounds.ts";

const URGENT_SECONDS = 10;
/** The dash's button fills in this many steps. */
const CHARGE_STEPS = 10;

/** The clock, each seat's score in the round, the rule, and the dash. */
export class Hud {
    private readonly icon = picture("👑");
    private readonly rounds = create("span", "");
    private readonly clock = create(
        "p",
        "pill party-clock",
        this.icon,
        create(
            "span",
            "",
            phrase("secondsLeft", "unseen"),
            counter("time"),
            create("small", "", phrase("roundWord", "unseen"), counter("round"), this.rounds),
        ),
    );
    private readonly scores = create("ol", "party-scores");
    private readonly rule = create("p", "party-rule outlined");
    private readonly dash = eagerButton("💨", "dash", "gift captioned", (at) => this.onDash(at));
    readonly root = create("div", "layer party-hud", this.clock, this.rule, this.dash);

    private readonly rows = SEAT_COLOURS.map((colour) => {
        const [face, name, score] = [picture("🤖"), create("span", "unseen"), create("b", "")];
        const row = this.scores.appendChild(create("li", "", face, name, score));
        row.style.setProperty("--seat", colour);
        return onChange((kind: string, emoji: string, words: string, value: number, points: number, leads: boolean) => {
            Object.assign(row.dataset, { seat: kind, value, points });
            row.classList.toggle("leads", leads);
            setPicture(face, emoji);
            [name.textContent, score.textContent] = [words, String(value)];
        });
    });

    constructor(
        private readonly counters: Counters,
        private readonly onDash: (at: number) => void,
    ) {
        setLabel(this.scores, "scoreboard");
    }

    update(party: PartyScene, language: Language): void {
        if (!this.scores.isConnected) this.clock.after(this.scores);
        const isOn = party.phase === "play";
        const isUrgent = isOn && party.left <= URGENT_SECONDS;
        const time = isOn ? party.left : party.phase === "intro" ? party.length : 0;
        if (this.counters.set("time", time) !== 0 && isUrgent) bump(this.clock, 1.2);
        this.counters.set("round", party.round);
        this.showRound(party.game, party.rounds, isOn, isUrgent);
        this.showCharge(Math.floor(((party.players[party.you]?.charge ?? 0) * CHARGE_STEPS) / 100) / CHARGE_STEPS);
        const most = Math.max(1, ...party.players.map(({ score }) => score));
        for (const [seat, { driver, score, points }] of party.players.entries()) {
            const kind = seat === party.you ? "you" : driver;
            this.rows[seat]?.(
                kind,
                faceOf({ driver, face: "smile" }),
                playerName(party, seat, language),
                score,
                points,
                score === most,
            );
        }
    }

    readonly makeRoomForBadge = onChange((isInRoom: boolean) => this.root.classList.toggle("in-room", isInRoom));

    /** The page has one scoreboard at a time, and Roam has its own. */
    clear(): void {
        this.scores.remove();
    }

    private readonly showRound = onChange((game: string, rounds: number, isOn: boolean, isUrgent: boolean) => {
        const { emoji, rule } = wordsOf({ game });
        setPicture(this.icon, emoji[0]);
        setPhrase(this.rule, rule);
        show(this.rule, isOn);
        this.rounds.textContent = `/${rounds}`;
        this.clock.classList.toggle("urgent", isUrgent);
    });

    private readonly showCharge = onChange((charge: number) => {
        this.dash.style.setProperty("--charge", String(charge));
    });
}
