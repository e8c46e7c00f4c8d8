import type { Deed, Language, PartyScene } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import type { Effects } from "../effects.ts";
import { SEAT_COLOURS } from "../emoji.ts";
import { above, type Place } from "../geometry.ts";
import { nameOf } from "../names.ts";
import { Puppet, plainCostume } from "../puppet.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";
import { wornOutfit } from "../worn.ts";
import { drawCarried, HEAD } from "./props.ts";

export const WAIST = 0.6;

/** What a figure stands on, in its seat's colour. */
const OWN_RING: Decal<string> = {
    reach: () => [0.78, 0.4],
    paint(brush, colour) {
        brush.oval("#fff", 0, 0, 0.78, 0.4);
        brush.ring(colour, 0.16, 0, 0, 0.62, 0.26);
    },
};
const RING: Decal<string> = {
    reach: () => [0.6, 0.36],
    paint(brush, colour) {
        // Its own colour would be lost on its own paint.
        brush.ring(INK, 0.2, 0, 0, 0.5, 0.26);
        brush.ring(colour, 0.1, 0, 0, 0.5, 0.26);
    },
};

export function playerName({ you, players }: PartyScene, seat: number, language: Language): string {
    return seat === you ? say("you") : nameOf(players[seat]?.name ?? 0, language);
}

/** The four figures, what they carry, and what their deeds look like. */
export class Cast {
    private readonly puppets = SEAT_COLOURS.map((_, seat) => new Puppet(seat, WAIST));

    constructor(
        private readonly brush: Brush,
        private readonly effects: Effects,
    ) {}

    draw(party: PartyScene, seat: number, at: Place): void {
        const [{ brush }, player] = [this, party.players[seat]];
        if (!player) return;
        const carried = party.props.filter(({ place }) => place.type === "carried" && place.by === seat);
        const face = carried.some(({ urgency }) => urgency > 0) ? "scared" : carried.length > 0 ? "cool" : "smile";
        const colour = SEAT_COLOURS[seat] ?? "";
        // The one thing that everybody is after, or is running from.
        if (carried.length > 0 && party.props.length === 1)
            brush.oval(face === "scared" ? "#ff304f70" : "#ffc400a0", at.x, at.y, 1.15, 0.62);
        brush.shadow(at.x, at.y, player.isDizzy ? 0.8 : 0.45);
        brush.decal(seat === party.you ? OWN_RING : RING, colour, at.x, at.y);
        this.puppets[seat]?.draw(
            brush,
            at,
            plainCostume(player.driver, face),
            player.aim,
            player.isDizzy,
            wornOutfit(seat, party),
        );
        if (player.isDizzy) brush.emoji("💫", at.x, at.y - 1.1, 0.7, { angle: brush.time * 5 });
        const head = player.isDizzy ? above(at, -1) : at;
        for (const [level, prop] of carried.entries()) drawCarried(brush, prop, head, level, party.props.length === 1);
    }

    /** Over every figure, so that none hides it. After the intro, only the player's own is named. */
    drawName(party: PartyScene, seat: number, at: Place, language: Language): void {
        const { brush } = this;
        const [name, side] = [playerName(party, seat, language), party.side / party.tile];
        if (party.phase !== "intro" && !party.lobby) {
            if (seat === party.you) brush.label(name, at.x, at.y + 0.62, 0.5, "#ffe14d");
        } else if (seat === party.you) {
            brush.label(name, at.x, at.y + 0.75, 0.75, "#ffe14d");
        } else {
            brush.label(name, Math.min(side - 2, Math.max(2, at.x)), at.y + 0.62, 0.45);
        }
    }

    /** `at` follows the figure. */
    animate(seat: number, deed: Deed, at: () => Place, isYou: boolean): void {
        const [{ effects }, puppet, now] = [this, this.puppets[seat], this.brush.time];
        if (!puppet) return;
        switch (deed.type) {
            case "dashed":
                puppet.began.attack = now;
                this.streak(seat, at);
                break;
            case "barged":
                puppet.began.flinch = puppet.began.topple = now;
                effects.pop("💥", above(at(), 0.8), 1.7);
                effects.scatter("⭐", above(at(), 1), 5, 1.8);
                break;
            case "bounced":
                effects.puff(above(at(), 0.4), 0.7);
                break;
            case "took":
                effects.scatter("✨", above(at(), HEAD), deed.from === null ? 3 : 6, 1.2);
                break;
            case "lumbered":
                puppet.began.flinch = now;
                effects.scatter("💦", above(at(), 1.6), 5, 1.3);
                break;
            case "scored":
                effects.float(`+${deed.points}`, above(at(), 2.9), isYou ? "#ffe14d" : "#fff");
                break;
            case "blasted":
                puppet.began.flinch = puppet.began.topple = now;
                effects.puff(above(at(), 1), 2.4);
                effects.pop("💥", above(at(), 1), 4.4);
                effects.scatter("🔥", above(at(), 1), 9, 3);
                break;
        }
    }

    private streak(seat: number, at: () => Place): void {
        const from = above(at(), WAIST);
        this.effects.puff(at(), 0.5);
        this.effects.add(0.3, (brush, progress) => {
            const to = above(at(), WAIST);
            const point = (share: number, aside: number): Place => ({
                x: from.x + (to.x - from.x) * share,
                y: from.y + (to.y - from.y) * share + aside,
            });
            for (const aside of [-0.45, 0, 0.45]) {
                const colour = aside === 0 ? (SEAT_COLOURS[seat] ?? "") : "#fff";
                brush.line(colour, 0.16 * (1 - progress) + 0.03, point(progress * 0.7, aside), point(0.75, aside));
            }
        });
    }
}
