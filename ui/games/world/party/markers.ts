import { isMotionReduced } from "../../../base/art/motion.ts";
import type { Team } from "../../../base/bridge/types.ts";
import { type Place, pointing } from "../geometry.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";
import { MARGIN } from "./pitch.ts";
import { colourOf, type Player, TEAMS } from "./seats.ts";

const ownRing = (rim: string): Decal<string> => ({
    reach: () => [0.76, 0.44],
    paint(brush, colour) {
        brush.oval(INK, 0, 0, 0.75, 0.43);
        brush.oval(rim, 0, 0, 0.71, 0.39);
        brush.oval(colour, 0, 0, 0.58, 0.29);
    },
});
/** What a person at this device stands on. Its rim is lit while they can dash. */
const [READY_RING, RESTING_RING] = [ownRing("#fff"), ownRing("#7d74a8")];
const RING: Decal<string> = {
    reach: () => [0.52, 0.3],
    paint(brush, colour) {
        brush.oval("#0d2b2630", 0, 0, 0.42, 0.2);
        // Its own colour would be lost on its own paint.
        brush.ring("#2b215080", 0.14, 0, 0, 0.44, 0.22);
        brush.ring(colour, 0.08, 0, 0, 0.44, 0.22);
    },
};
const TEAM_DISC: Decal<Team> = {
    reach: () => [1.02, 0.6],
    paint(brush, team) {
        brush.oval(team === "left" ? INK : "#fff", 0, 0, 1, 0.58);
        brush.oval(TEAMS[team].colour, 0, 0, 0.95, 0.53);
    },
};
const PENNANT: Decal<Team> = {
    reach: () => [0.5, 0.95],
    paint(brush, team) {
        const corners = [0, 1, 2, 3, 0].map((at) => ({ x: at % 3 ? -0.4 : 0.4, y: at > 1 ? -0.15 : -0.85 }));
        brush.polygon(TEAMS[team].colour, ...corners);
        brush.line(brush.isHighContrast ? "#fff" : INK, 0.06, ...corners, { x: 0.4, y: 0.85 });
        brush.sticker(TEAMS[team].emoji, 0, -0.5, 0.55, { isUpright: true });
    },
};

/** In a seat's colour, with room for a digit or, if it is `wide`, a short word. Its point is down for 1 and up for -1. */
const pin = (radius: number, wide: number, way: number): Decal<string> => ({
    reach: () => [radius + wide + 0.12, 1.7 * radius + 0.2],
    paint(brush, colour) {
        const point = [-1, 0, 1].map((side) => ({ x: 0.62 * side * radius, y: way * radius * (side ? 0.7 : 1.6) }));
        for (const [paint, rim] of [
            [INK, 0.11],
            ["#fff", 0.07],
            [colour, 0],
        ] as const) {
            brush.line(paint, 2 * (radius + rim), { x: -wide, y: 0 }, { x: wide, y: 0 });
            if (rim) brush.line(paint, 2 * rim, ...point);
            else brush.polygon(paint, ...point);
        }
    },
});
const pins = (radius: number, wide: number) => ({ radius, over: pin(radius, wide, 1), under: pin(radius, wide, -1) });
const PINS = {
    digit: { quiet: pins(0.28, 0.01), loud: pins(0.44, 0.01) },
    word: { quiet: pins(0.26, 0.28), loud: pins(0.42, 0.42) },
};

/** It points right. */
const ARROW: Decal<string> = {
    reach: () => [0.46, 0.46],
    paint(brush, colour) {
        const tip = { x: 0.32, y: 0 };
        const corners = [tip, { x: -0.22, y: 0.3 }, { x: -0.1, y: 0 }, { x: -0.22, y: -0.3 }, tip];
        brush.line(INK, 0.2, ...corners);
        brush.line("#fff", 0.12, ...corners);
        brush.polygon(colour, ...corners);
    },
};

export function drawRing(brush: Brush, { x, y }: Place, seat: number, player: Player, isYours: boolean): void {
    if (player.team) brush.decal(TEAM_DISC, player.team, x, y);
    brush.decal(isYours ? (player.charge < 100 ? RESTING_RING : READY_RING) : RING, colourOf(seat), x, y);
}

/** On a figure's back. */
export function drawPennant(brush: Brush, { x, y }: Place, team: Team): void {
    brush.decal(PENNANT, team, x - 0.8, y - 1.05);
}

/** Rings that close in on a place, to bring its owner's eye there. */
export function drawSpotlight(brush: Brush, { x, y }: Place, seat: number): void {
    const radius = isMotionReduced() ? 0.95 : 1.7 - 0.95 * ((brush.time * 1.4) % 1);
    brush.ring("#fff", 0.2, x, y, radius, 0.57 * radius);
    brush.ring(colourOf(seat), 0.11, x, y, radius, 0.57 * radius);
}

/** Over the figure's head, `height` above its feet. If that place is taken or off the pitch, it goes under them. */
export function drawPin(
    brush: Brush,
    at: Place,
    height: number | null,
    seat: number,
    sign: string,
    isLoud: boolean,
): void {
    const { radius, over, under } = PINS[sign.length > 1 ? "word" : "digit"][isLoud ? "loud" : "quiet"];
    const hop = isLoud && !isMotionReduced() ? 0.16 * Math.abs(Math.sin(brush.time * 6)) : 0;
    const out = 1.6 * radius + 0.1;
    const isOver = height !== null && at.y - height - out - radius > -MARGIN.top - 0.2;
    const y = isOver ? at.y - height - out - hop : at.y + 0.2 + out + hop;
    brush.decal(isOver ? over : under, colourOf(seat), at.x, y);
    brush.label(sign, at.x, y, 1.5 * radius);
}

/** On the ground at the figure's feet. */
export function drawArrow(brush: Brush, from: Place, to: Place, seat: number): void {
    if (Math.hypot(to.x - from.x, to.y - from.y) < 1.8) return;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const { x, y } = pointing(from, angle)(1.15 + 0.08 * Math.sin(brush.time * 8), 0);
    // In steps, so that few turned pictures need keeping.
    brush.decal(ARROW, colourOf(seat), x, y, { angle: Math.round(angle * 5) / 5 });
}
