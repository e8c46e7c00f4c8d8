import { newPen } from "../../../base/art/canvas.ts";
import type { Place } from "../geometry.ts";
import { type Box, boxAt, Extent, overlap } from "./box.ts";
import type { Brush } from "./brush.ts";

/** Whatever lies still under everything else. */
export interface Scenery {
    /** Paints all that reaches into `brush.sight`, the same at every call. */
    paintGround(brush: Brush): void;
}

/** So many changes at once are cheaper to paint together. */
const MOST_CHANGES = 8;

/**
 * Keeps the painted ground on a canvas that is a tile larger than the screen on every side. The canvas wraps round, so
 * as the camera moves, only the strip that comes into view is painted. Boxes here are in pixels from the world's origin.
 */
export class Ground {
    private readonly pen = newPen();
    /** What the canvas holds. */
    private held: Box | undefined;
    /** What the screen showed in the last frame. */
    private shown: Box | undefined;
    private changes: [at: Place, reach: number][] = [];

    constructor(private readonly brush: Brush) {}

    /** Frees its memory. It is all painted again in the next frame. */
    forget(): void {
        this.pen.canvas.width = 0;
        this.held = this.shown = undefined;
    }

    /** The square that reaches so many tiles from this place is painted again in the next frame. */
    change(at: Place, reach: number): void {
        this.changes.push([at, reach]);
    }

    /** Covers the last frame. While the camera is still, that takes only the part which was painted on. */
    lay(screen: CanvasRenderingContext2D, scenery: Scenery): void {
        const { brush, shown } = this;
        const { left, top, unit } = brush;
        const seen = boxAt(-left, -top, screen.canvas.width, screen.canvas.height);
        if (this.changes.length > MOST_CHANGES) this.forget();
        const isStill = this.held && shown?.left === seen.left && shown.top === seen.top;
        const changes = this.changes.splice(0).filter(() => this.held);
        const held = this.follow(seen, scenery);
        for (const [{ x, y }, reach] of changes) {
            const side = 2 * reach * unit;
            this.paint(overlap(boxAt((x - reach) * unit, (y - reach) * unit, side, side), held), scenery);
            brush.dirty.add(left + x * unit, top + y * unit, reach * unit);
        }

        const { dirty } = brush;
        const spoilt = {
            left: dirty.left - left,
            top: dirty.top - top,
            right: dirty.right - left,
            bottom: dirty.bottom - top,
        };
        const area = isStill ? overlap(spoilt, seen) : seen;
        // Copying all of a canvas through a clip takes under half as long as copying a part of it.
        this.eachPiece(area, (x, y, u, v, width, height) =>
            clipped(screen, left + x, top + y, width, height, () =>
                screen.drawImage(this.pen.canvas, left + x - u, top + y - v),
            ),
        );
        [this.shown, brush.dirty] = [seen, new Extent()];
    }

    /** Makes the canvas hold all that is seen. */
    private follow(seen: Box, scenery: Scenery): Box {
        const [before, margin] = [this.held, Math.ceil(this.brush.unit)];
        const holdsAcross = before && before.left <= seen.left && before.right >= seen.right;
        const holdsDown = before && before.top <= seen.top && before.bottom >= seen.bottom;
        if (holdsAcross && holdsDown) return before;
        const [width, height] = [seen.right - seen.left + 2 * margin, seen.bottom - seen.top + 2 * margin];
        const held = boxAt(
            holdsAcross ? before.left : seen.left - margin,
            holdsDown ? before.top : seen.top - margin,
            width,
            height,
        );
        this.held = held;
        if (!before) Object.assign(this.pen.canvas, { width, height });
        for (const strip of before ? outside(before) : [held]) this.paint(overlap(strip, held), scenery);
        return held;
    }

    private paint(area: Box, scenery: Scenery): void {
        const { pen, brush } = this;
        const paint = (): void => scenery.paintGround(brush);
        this.eachPiece(area, (x, y, u, v, width, height) =>
            clipped(pen, u, v, width, height, () =>
                brush.divert(pen, { x: u - x, y: v - y }, boxAt(u, v, width, height), paint),
            ),
        );
    }

    /** Cuts an area where the canvas wraps round. A piece is at `x`, `y` in the world, and at `u`, `v` on the canvas. */
    private eachPiece(
        area: Box,
        use: (x: number, y: number, u: number, v: number, width: number, height: number) => void,
    ): void {
        for (const [y, v, height] of spans(area.top, area.bottom, this.pen.canvas.height)) {
            for (const [x, u, width] of spans(area.left, area.right, this.pen.canvas.width))
                use(x, y, u, v, width, height);
        }
    }
}

function clipped(
    pen: CanvasRenderingContext2D,
    x: number,
    y: number,
    width: number,
    height: number,
    draw: () => void,
): void {
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    draw();
    pen.restore();
}

/** Four boxes that cover everything but this one. */
function outside({ left, top, right, bottom }: Box): Box[] {
    return [
        { left: -Infinity, top: -Infinity, right: Infinity, bottom: top },
        { left: -Infinity, top: bottom, right: Infinity, bottom: Infinity },
        { left: -Infinity, top, right: left, bottom },
        { left: right, top, right: Infinity, bottom },
    ];
}

/** Cuts a range at each multiple of `period`. */
function spans(from: number, to: number, period: number): [start: number, wrapped: number, length: number][] {
    if (from >= to) return [];
    const wrapped = from - Math.floor(from / period) * period;
    const length = Math.min(to - from, period - wrapped);
    return [[from, wrapped, length], ...spans(from + length, to, period)];
}
