import { newPen } from "../../../base/art/canvas.ts";
import type { Place } from "../geometry.ts";
import { type Box, boxAt, boxRound, Extent, isEmpty, overlap, shifted } from "./box.ts";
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
    private readonly pen = newPen(1, 1, false);
    /** What the canvas holds. */
    private held: Box | undefined;
    /** What the screen showed in the last frame. */
    private shown: Box | undefined;
    /** The pixel of the world that is at the canvas's corner. A camera that stays where it began needs no wrapping. */
    private corner: Place = { x: 0, y: 0 };
    /** In tiles. */
    private readonly changes: Box[] = [];

    constructor(private readonly brush: Brush) {}

    /** Frees its memory. It is all painted again in the next frame. */
    forget(): void {
        this.pen.canvas.width = 0;
        this.held = this.shown = undefined;
    }

    /** The square that reaches so many tiles from this place is painted again in the next frame. */
    change(at: Place, reach: number): void {
        this.changes.push(boxRound(at, reach));
    }

    /** Covers the last frame. While the camera is still, that takes only the part which was painted on. */
    lay(screen: CanvasRenderingContext2D, scenery: Scenery): void {
        const { brush, shown } = this;
        const { left, top } = brush;
        const seen = boxAt(-left, -top, screen.canvas.width, screen.canvas.height);
        if (this.changes.length > MOST_CHANGES) this.forget();
        const isStill = this.held && shown?.left === seen.left && shown.top === seen.top;
        const changes = this.changes.splice(0).filter(() => this.held);
        const held = this.follow(seen, scenery);
        for (const area of changes.map((box) => brush.pixelsOf(box))) {
            this.paint(overlap(shifted(area, -left, -top), held), scenery);
            brush.dirty.addBox(area);
        }

        // Copying all of a canvas through a clip takes under half as long as copying a part of it.
        const copy = (): void =>
            this.eachPiece(seen, (_, origin) => screen.drawImage(this.pen.canvas, left - origin.x, top - origin.y));
        if (!isStill) copy();
        else if (!isEmpty(brush.dirty)) brush.clipped(overlap(brush.dirty, shifted(seen, left, top)), copy);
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
        if (!before) {
            Object.assign(this.pen.canvas, { width, height });
            this.corner = { x: held.left, y: held.top };
        }
        for (const strip of before ? outside(before) : [held]) this.paint(overlap(strip, held), scenery);
        return held;
    }

    private paint(area: Box, scenery: Scenery): void {
        const { pen, brush } = this;
        this.eachPiece(area, (piece, origin) => brush.divert(pen, origin, piece, () => scenery.paintGround(brush)));
    }

    /** Cuts an area where the canvas wraps round. It gives each piece, and the world's origin, in the canvas's pixels. */
    private eachPiece(area: Box, use: (piece: Box, origin: Place) => void): void {
        if (isEmpty(area)) return;
        const { width, height } = this.pen.canvas;
        const first = (from: number, corner: number, period: number): number =>
            corner + Math.floor((from - corner) / period) * period;
        for (let y = first(area.top, this.corner.y, height); y < area.bottom; y += height) {
            for (let x = first(area.left, this.corner.x, width); x < area.right; x += width) {
                use(overlap(shifted(area, -x, -y), boxAt(0, 0, width, height)), { x: -x, y: -y });
            }
        }
    }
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
