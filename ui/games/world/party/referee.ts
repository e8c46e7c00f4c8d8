import { isMotionReduced } from "../../../base/art/motion.ts";
import type { Call, PartyScene } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import type { Effects } from "../effects.ts";
import { above } from "../geometry.ts";
import type { Decal } from "../stage/brush.ts";
import type { Actor } from "./actor.ts";
import { confetti, rise } from "./deeds.ts";
import { leadersOf } from "./seats.ts";

/** A leader is announced after this many seconds in front, and no sooner than this after the last. */
const [HOLD, REST] = [0.6, 3];
const LAST_SECONDS = 5;

/** A word is as large as fits the narrowest arena. */
const sizeOf = (words: string): number => Math.min(2.4, 12 / words.length);
const SHOUT: Decal<string> = {
    reach: (words) => [0.4 * sizeOf(words) * (words.length + 1), 0.8 * sizeOf(words)],
    paint: (brush, words) => brush.label(words, 0, 0, sizeOf(words), "#ffe14d"),
};

/** The large words in the arena: the count, the whistle, and who has taken the lead. */
export class Referee {
    /** Somebody sits across the table, so each call is also shown their way up. */
    isTwoSided = false;
    private lead = { seats: "", since: 0 };
    private told = { seats: "", at: -REST };

    constructor(
        private readonly effects: Effects,
        private readonly cast: Actor[],
    ) {}

    call(call: Call, party: PartyScene): void {
        const { columns, rows, left } = party;
        // Clear of the round's cards, which lie along the sides of a wide arena and across the middle of a tall one.
        const aside =
            columns <= rows ? { x: 0, y: rows / 2 - 1.6 } : this.isTwoSided ? { x: 1.6, y: 0 } : { x: 0, y: 1 };
        if (call === "count") this.shout(String(left), party, aside);
        if (call === "go") this.shout(say("goCall"), party);
        if (call === "lastSeconds" && left <= LAST_SECONDS) this.shout(String(left), party, undefined, 0.6);
        if (call !== "whistle") return;
        this.shout(say("roundOver"), party);
        for (const actor of this.cast) {
            rise(this.effects, `+${party.players[actor.seat]?.gained ?? 0}`, actor, 1);
            if (leadersOf(party).includes(actor.seat)) confetti(this.effects, above(actor.at, 1.5), 3);
        }
    }

    watchLead(party: PartyScene, time: number): void {
        const leaders = party.phase === "play" ? leadersOf(party) : [];
        const seats = leaders.join();
        if (seats !== this.lead.seats) this.lead = { seats, since: time };
        if (party.phase !== "play") this.told.seats = "";
        const isNews = seats !== "" && seats !== this.told.seats;
        if (!isNews || time - this.lead.since < HOLD || Math.abs(time - this.told.at) < REST) return;
        this.told = { seats, at: time };
        const actor = this.cast[leaders.find((seat) => party.yours.includes(seat)) ?? leaders[0] ?? 0];
        if (actor) this.hail(actor, party);
    }

    private hail(actor: Actor, { columns }: PartyScene): void {
        this.effects.pop("🥇", above(actor.at, 2.3), 1.5);
        this.effects.add(1.2, (brush) => {
            const x = Math.min(columns - 1.8, Math.max(1.8, actor.at.x));
            brush.label(say("inTheLead"), x, actor.at.y + 0.8, 0.62, "#ffe14d");
        });
    }

    /** `out` is its place from the middle. That of its turned copy is opposite. */
    private shout(
        words: string,
        { columns, rows }: PartyScene,
        out = { x: 0, y: this.isTwoSided ? 1.4 : 0 },
        opacity = 1,
    ): void {
        this.effects.add(0.8, (brush, progress) => {
            const scale = isMotionReduced() ? 1 : 1 + Math.max(0, 0.5 - 3 * progress);
            brush.faded(opacity, () => {
                brush.decal(SHOUT, words, columns / 2 + out.x, rows / 2 + out.y, { scale });
                if (this.isTwoSided)
                    brush.decal(SHOUT, words, columns / 2 - out.x, rows / 2 - out.y, { scale, angle: Math.PI });
            });
        });
    }
}
