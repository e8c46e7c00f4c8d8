import { isMotionReduced } from "../../../base/art/motion.ts";
import type { PartyScene, Spot } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import type { Place } from "../geometry.ts";
import { type Box, boxAt } from "../stage/box.ts";
import type { Stage } from "../stage/stage.ts";

/** In tiles: the room that is kept round the floor. Above it, that is for a figure at the fence. */
export const MARGIN = { side: 0.33, top: 1.4, bottom: 0.45 };
/** In seconds. */
const SHAKE = 0.3;
/** In device pixels. Round an arena that is smaller, or not yet laid out, there would be no end of scenery to draw. */
const SMALLEST_BOX = 40;

export function inTiles({ x, y }: Spot, { tile }: PartyScene): Place {
    return { x: x / tile, y: y / tile };
}

/** The part of the canvas that the HUD leaves free, and the camera that fills it with the arena. */
export class Pitch {
    /** The style sheet places it. */
    readonly root = create("i", "pitch");
    /** In device pixels. */
    private box = { x: 0, y: 0, width: 0, height: 0 };
    private density = 1;
    private shakenAt = -9;

    constructor(private readonly stage: Stage) {}

    get hasRoom(): boolean {
        return Math.min(this.box.width, this.box.height) >= SMALLEST_BOX;
    }

    measure(): void {
        const [{ canvas }, { offsetLeft, offsetTop, offsetWidth, offsetHeight }] = [this.stage, this.root];
        const density = canvas.width / canvas.clientWidth;
        const [width, height] = [offsetWidth * density, offsetHeight * density];
        this.box = { x: offsetLeft * density + width / 2, y: offsetTop * density + height / 2, width, height };
        this.density = density;
    }

    shake(): void {
        this.shakenAt = this.stage.brush.time;
    }

    /** Returns where the floor is, in the page's pixels. */
    aim({ columns, rows }: PartyScene): Box {
        const [{ brush, canvas }, box, density] = [this.stage, this.box, this.density];
        const [across, down] = [columns + 2 * MARGIN.side, rows + MARGIN.top + MARGIN.bottom];
        // Whole pixels, so that no seam shows between two tiles.
        const unit = Math.floor(Math.min(box.width / across, box.height / down));
        const middle = { x: columns / 2, y: (rows - MARGIN.top + MARGIN.bottom) / 2 };
        const [left, top] = [box.x - middle.x * unit, box.y - middle.y * unit];
        const rest = SHAKE - (brush.time - this.shakenAt);
        const shake = rest > 0 && rest <= SHAKE && !isMotionReduced() ? Math.sin(rest * 70) * rest * 0.6 : 0;
        brush.look({ x: (canvas.width / 2 - left) / unit + shake, y: (canvas.height / 2 - top) / unit }, unit);
        return boxAt(left / density, top / density, (columns * unit) / density, (rows * unit) / density);
    }
}
