import type { Angle, Status } from "../../../base/bridge/types.ts";
import { type Place, radians } from "../geometry.ts";
import type { Brush, Decal } from "../stage/brush.ts";

const MOST_HEARTS = 10;

/** In two rows, the lower of which fills first. */
const HEARTS: Decal<number> = {
    reach: () => [1, 0.45],
    paint(brush, hearts) {
        for (let heart = 0; heart < MOST_HEARTS; heart++) {
            const wash = heart < hearts ? undefined : "#4a4270";
            const [x, y] = [((heart % 5) - 2) * 0.37, 0.165 - Math.floor(heart / 5) * 0.33];
            brush.sticker("❤️", x, y, 0.4, { wash, outline: "#fff" });
        }
    },
};

/** What floats over a figure: its hearts, its name and its snores. */
export function drawBadges(brush: Brush, at: Place, status: Status, name: string): void {
    const { x, y } = brush.snap(at);
    brush.decal(HEARTS, status.hearts, x, y - 2.465);
    if (name) brush.label(name, x, y - 3.05, 0.36);
    if (status.isAsleep) brush.emoji("💤", x + 0.7, y - 1.6 - 0.1 * Math.sin(brush.time * 2), 0.55);
}

/** Near the edge of the screen, towards a sleeper who is out of sight. */
export function drawSnores(brush: Brush, from: Angle): void {
    const { left, top, right, bottom } = brush.sight;
    const out = 0.4 * Math.min(right - left, bottom - top);
    const [x, y] = [
        (left + right) / 2 + Math.cos(radians(from)) * out,
        (top + bottom) / 2 + Math.sin(radians(from)) * out,
    ];
    brush.sticker("💤", x, y, 0.7, { outline: "#fff" });
}
