import { bump } from "../../../base/art/motion.ts";
import { picture, setPicture } from "../../../base/art/pictures.ts";
import type { PartyScene, View } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { phrase, setLabel } from "../../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../../base/together/colours.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { eagerButton } from "../eager-button.ts";
import { Chip } from "./chip.ts";
import { wordsOf } from "./rounds.ts";
import { headOf, leadersOf, playerName } from "./seats.ts";

const URGENT_SECONDS = 10;
/** The dash's button fills in this many steps. */
const CHARGE_STEPS = 10;
/** Any change to the chips lays the page out and paints it, so in play they all change together, this often a second. */
const SCORES_A_SECOND = 4;

/** The clock, each seat's score in the round, and the dash. */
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
    readonly chips = PLAYER_COLOURS.map((_, seat) => new Chip(seat));
    private readonly scores = create("ol", "party-scores", ...this.chips.map(({ root }) => root));
    private readonly dash = eagerButton("💨", "dash", "gift captioned", (at) => this.onDash(at));
    readonly root = create("div", "layer party-hud", this.clock, this.dash);
    private beat = 0;

    constructor(
        private readonly counters: Counters,
        private readonly onDash: (at: number) => void,
    ) {
        setLabel(this.scores, "scoreboard");
    }

    update({ language, table, online, content, pace }: View, party: PartyScene): void {
        if (!this.scores.isConnected) this.clock.after(this.scores);
        const isOn = party.phase === "play";
        const isUrgent = isOn && party.left <= URGENT_SECONDS;
        const time = isOn ? party.left : party.phase === "intro" ? party.length : 0;
        if (this.counters.set("time", time) !== 0 && isUrgent) bump(this.clock, 1.2);
        this.counters.set("round", party.round);
        this.showRound(party.game, party.rounds, isUrgent);
        this.shareCorner(online.seat !== null || !!content.play?.rival);
        const charge = table ? 0 : (party.players[party.you]?.charge ?? 0);
        this.showCharge(Math.floor((charge * CHARGE_STEPS) / 100) / CHARGE_STEPS);

        const [leaders, beat] = [leadersOf(party), Math.floor((party.time * SCORES_A_SECOND) / party.ticksPerSecond)];
        const isDue = beat !== this.beat || !isOn || pace === 0;
        this.beat = beat;
        for (const [seat, chip] of this.chips.entries()) {
            const player = party.players[seat];
            if (!player) continue;
            const kind = party.yours.includes(seat) ? "you" : player.driver;
            chip.showWho(kind, headOf(player), playerName(party, seat, language));
            chip.showTeam(player.team);
            chip.setHooks(player.score, player.points);
            if (!isDue) continue;
            chip.showScore(player.score, player.points);
            chip.showLead(leaders.includes(seat));
        }
    }

    /** The page has one scoreboard at a time, and Roam has its own. */
    clear(): void {
        this.scores.remove();
    }

    /** With a room's badge, or a score to beat. */
    private readonly shareCorner = onChange((isShared: boolean) => this.root.classList.toggle("crowded", isShared));

    private readonly showRound = onChange((game: string, rounds: number, isUrgent: boolean) => {
        setPicture(this.icon, wordsOf({ game }).emoji[0]);
        this.rounds.textContent = `/${rounds}`;
        this.clock.classList.toggle("urgent", isUrgent);
    });

    private readonly showCharge = onChange((charge: number) => {
        this.dash.style.setProperty("--charge", String(charge));
    });
}
