import { isMotionReduced } from "../../../base/art/motion.ts";
import type { PartyPower } from "../../../base/bridge/types.ts";
import { type Place, pointing, radians } from "../geometry.ts";
import { boxAt } from "../stage/box.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";
import type { Player } from "./seats.ts";

export const POWERS: Record<PartyPower, string> = { speed: "⚡", giant: "🍄", shield: "🛡️", freeze: "❄️" };
/** A power fades over this last part of its time, out of 100. */
const FADING = 25;
const RAYS = 12;

/** A starburst, which no game's own things have. */
const BADGE: Decal<PartyPower> = {
    reach: () => [0.72, 0.72],
    paint(brush, power) {
        const corners = Array.from({ length: 2 * RAYS + 1 }, (_, at) =>
            pointing({ x: 0, y: 0 }, (at * Math.PI) / RAYS)(at % 2 ? 0.53 : 0.67, 0),
        );
        brush.polygon("#ffe14d", ...corners);
        brush.line(INK, 0.05, ...corners);
        brush.oval("#4a35b0", 0, 0, 0.46);
        brush.sticker(POWERS[power], 0, 0, 0.68, { isUpright: true, outline: "#fff" });
    },
};
const BUBBLE: Decal<null> = {
    reach: () => [1, 1.2],
    paint(brush) {
        brush.oval("#7fe3ff30", 0, 0, 0.92, 1.12);
        brush.ring("#1f6fe0", 0.12, 0, 0, 0.92, 1.12);
        brush.ring("#d8f8ff", 0.06, 0, 0, 0.92, 1.12);
        brush.ring("#fff", 0.09, 0, 0, 0.72, 0.92, [3.6, 4.4]);
    },
};
const ICE_BLOCK: Decal<null> = {
    reach: () => [0.72, 1.1],
    paint(brush) {
        const corners = [0, 1, 2, 3, 0].map((at) => ({ x: at % 3 ? 0.64 : -0.64, y: at > 1 ? 1.02 : -1.02 }));
        brush.polygon("#8fe4ff68", ...corners);
        brush.fill("#ffffffa0", boxAt(-0.64, -1.02, 1.28, 0.24));
        brush.line("#2f8fd8", 0.12, ...corners);
        brush.line("#fff", 0.05, ...corners);
        brush.line("#fff", 0.08, { x: -0.42, y: -0.2 }, { x: -0.1, y: -0.55 });
    },
};

export function drawPowerUp(brush: Brush, power: PartyPower, { x, y }: Place): void {
    brush.shadow(x, y, 0.45);
    brush.decal(BADGE, power, x, y - 0.7 - (isMotionReduced() ? 0 : 0.12 * Math.sin(brush.time * 5)));
}

/** What a power looks like on the figure that has it, or that it has frozen. It goes over the figure. */
export function drawPower(brush: Brush, at: Place, { power, isFrozen, aim }: Player): void {
    if (isFrozen) brush.decal(ICE_BLOCK, null, at.x, at.y - 0.85);
    if (!power) return;
    brush.faded(0.3 + (0.7 * power.left) / FADING, () => {
        if (power.power === "shield") brush.decal(BUBBLE, null, at.x, at.y - 0.85);
        if (power.power !== "speed") return;
        for (const spark of [0, 1, 2]) {
            const behind = 0.6 + 0.4 * spark + (isMotionReduced() ? 0 : 0.4 * ((brush.time * 2.5) % 1));
            const { x, y } = pointing(at, radians(aim))(-behind, 0);
            brush.sticker(POWERS.speed, x, y - 0.35, 0.75 - 0.15 * spark, { isUpright: true });
        }
    });
}
