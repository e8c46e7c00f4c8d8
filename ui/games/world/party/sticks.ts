import { pageSize } from "../../../base/fit.ts";
import type { StickView, Thumb } from "../../../base/input/thumbs.ts";
import type { Box } from "../stage/box.ts";
import type { Brush, Decal } from "../stage/brush.ts";
import { colourOf } from "./seats.ts";

/** In shares of the stick's radius. */
const [KNOB, TRAVEL] = [0.46, 0.8];

/** By its radius. */
const BASE: Decal<number> = {
    reach: (radius) => [radius + 0.05, radius + 0.05],
    paint(brush, radius) {
        brush.oval("#241b5733", 0, 0, radius);
        brush.ring("#fff9", 0.07, 0, 0, radius);
    },
};

/**
 * The stick under one person's thumb in a match. On the canvas it lies under the figures, and four of them cost less than
 * elements would.
 */
export class FloorStick implements StickView {
    private thumb: Thumb | undefined;
    private readonly knob: Decal<number> = {
        reach: (radius) => [radius, radius],
        paint: (brush, radius) => {
            brush.oval("#fff", 0, 0, radius);
            brush.oval(colourOf(this.seat), 0, 0, 0.85 * radius);
        },
    };

    constructor(private readonly seat: number) {}

    radius(): number {
        const { width, height } = pageSize();
        return Math.max(42, Math.min(width, height) / 13);
    }

    show(thumb: Thumb | undefined): void {
        this.thumb = thumb;
    }

    /** `floor` is in the page's pixels, and is `columns` tiles wide. */
    draw(brush: Brush, floor: Box, columns: number): void {
        if (!this.thumb) return;
        const [{ base, tilt }, tile] = [this.thumb, (floor.right - floor.left) / columns];
        const [x, y, radius] = [(base.x - floor.left) / tile, (base.y - floor.top) / tile, this.radius() / tile];
        brush.decal(BASE, radius, x, y);
        brush.decal(this.knob, KNOB * radius, x + TRAVEL * radius * tilt[0], y + TRAVEL * radius * tilt[1]);
    }
}
