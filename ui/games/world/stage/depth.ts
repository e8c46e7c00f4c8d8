import { type Box, Extent, isEmpty, overlap } from "./box.ts";
import type { Shapes } from "./shapes.ts";

/** Something that stands on the ground. */
export interface Upright {
    y: number;
    draw(): void;
    /** For one that is part of the ground's picture already: a box that holds it, in tiles. */
    inGround?: Box | undefined;
}

/** Draws those that are further down the screen later. One in the ground is drawn only where it hides something. */
export function drawInDepth(brush: Shapes, uprights: Upright[]): void {
    const all = brush.dirty;
    const drawn: Box[] = [{ ...all }];
    for (const { draw, inGround } of uprights.sort((a, b) => a.y - b.y)) {
        const area = inGround ? covered(brush.pixelsOf(inGround), drawn) : new Extent();
        if (inGround && isEmpty(area)) continue;
        brush.dirty = inGround ? new Extent() : area;
        if (inGround) brush.clipped(area, draw);
        else draw();
        drawn.push(area);
        all.addBox(area);
    }
    brush.dirty = all;
}

/** The part of `box` that any of the others reach into. */
function covered(box: Box, others: Box[]): Extent {
    const extent = new Extent();
    for (const other of others) extent.addBox(overlap(box, other));
    return extent;
}
