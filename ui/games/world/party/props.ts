import { isMotionReduced } from "../../../base/art/motion.ts";
import type { Prop } from "../../../base/bridge/types.ts";
import { SEAT_COLOURS } from "../emoji.ts";
import { type Place, pointing } from "../geometry.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";

/** The first thing that a figure carries is this far above its feet, and each other one this much higher. */
export const HEAD = 2.4;
const STACK = 0.5;

/** In its owner's colour. */
const BASE: Decal<string> = {
    reach: () => [1.05, 1.05],
    paint(brush, colour) {
        brush.oval(`${colour}70`, 0, 0, 1);
        brush.ring(colour, 0.1, 0, 0, 1);
    },
};
/** It points right. */
const ARROW: Decal<null> = {
    reach: () => [0.4, 0.4],
    paint(brush) {
        const tip = { x: 0.35, y: 0 };
        const corners = [tip, { x: -0.25, y: 0.33 }, { x: -0.1, y: 0 }, { x: -0.25, y: -0.33 }, tip];
        brush.polygon("#ffe14d", ...corners);
        brush.line(INK, 0.07, ...corners);
    },
};

export function drawLoose(brush: Brush, emoji: string, at: Place, height: number, isOnly: boolean): void {
    brush.shadow(at.x, at.y, 0.34);
    const lift = 0.42 + height + 0.06 * Math.sin(brush.time * 4 + at.x);
    brush.sticker(emoji, at.x, at.y - lift, isOnly ? 1.4 : 0.9, { isUpright: true });
}

/** A stack sways. Something urgent throbs, less than three times a second. */
export function drawCarried(brush: Brush, { emoji, urgency }: Prop, at: Place, level: number, isOnly: boolean): void {
    const beat = isMotionReduced() ? 1 : Math.abs(Math.sin(brush.time * (urgency > 60 ? 8 : 4)));
    const [x, y] = [at.x + 0.06 * level * Math.sin(brush.time * 7), at.y - HEAD - level * STACK];
    if (urgency > 0) brush.faded(urgency / 130, () => brush.oval("#ff304f", x, y, 0.85 + 0.25 * beat));
    const scale = 1 + (urgency / 250) * beat;
    brush.sticker(emoji, x, y, isOnly ? 1.4 : 0.9, { scale, isUpright: true, outline: urgency > 0 ? "#fff" : INK });
}

export function drawBase(brush: Brush, emoji: string, at: Place, owner: number, count: number): void {
    brush.decal(BASE, SEAT_COLOURS[owner] ?? "", at.x, at.y);
    brush.sticker(emoji, at.x, at.y - 0.15, 1.3, { isUpright: true });
    brush.label(String(count), at.x, at.y + 0.3, 0.6);
}

/** `since` it was last hit, in seconds. */
export function drawBumper(brush: Brush, at: Place, radius: number, since: number): void {
    const scale = since >= 0 && since < 0.4 && !isMotionReduced() ? 1 + (0.4 - since) * Math.sin(since * 40) : 1;
    brush.shadow(at.x, at.y + 0.15, radius * 1.4);
    brush.sticker("🍄", at.x, at.y - 0.25, radius * 3.2, { scale, isUpright: true });
}

/** On the ground at the player's feet. */
export function drawArrow(brush: Brush, from: Place, to: Place): void {
    if (Math.hypot(to.x - from.x, to.y - from.y) < 1.8) return;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    // Further out when it points up the screen, where the figure would hide it.
    const out = 1.2 + 0.1 * Math.sin(brush.time * 8) + Math.max(0, -Math.sin(angle)) ** 4 * 1.4;
    const { x, y } = pointing(from, angle)(out, 0);
    brush.decal(ARROW, null, x, y, { angle });
}
