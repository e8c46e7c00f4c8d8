import type { Look } from "../../../base/art/look.ts";
import { isHighContrast } from "../../../base/art/motion.ts";
import { Surface } from "../../../base/art/surface.ts";
import { onChange } from "../../../base/dom.ts";
import type { Place } from "../geometry.ts";
import { Brush } from "./brush.ts";
import { Ground, type Scenery } from "./ground.ts";
import { Sheet } from "./sheet.ts";

/**
 * A canvas for a scene that moves. A frame is `begin`, and then calls to the brush, from back to front.
 *
 * Without a graphics card, only a straight copy of pixels is cheap. So put what is still in the `Scenery`, and make a
 * `Decal` of any shape that is drawn in most frames. Emoji and labels need no care.
 */
export class Stage {
    readonly canvas: HTMLCanvasElement;
    readonly brush: Brush;
    readonly ground: Ground;
    private readonly surface: Surface;
    private readonly sheet = new Sheet();
    /** Counts the times that the canvas was resized or wiped. */
    private edition = 0;

    constructor(look: () => Look, repaint: () => void) {
        this.surface = new Surface(() => {
            this.edition++;
            repaint();
        }, look);
        this.canvas = this.surface.canvas;
        this.brush = new Brush(this.surface, this.sheet);
        this.ground = new Ground(this.brush);
    }

    /** Points the camera, with `unit` device pixels to a tile, and covers the last frame with the ground. */
    begin(scenery: Scenery, centre: Place, unit: number, isNight: boolean): void {
        const { brush, surface } = this;
        [brush.isNight, brush.isHighContrast] = [isNight, isHighContrast()];
        brush.look(centre, unit);
        this.startAfresh(scenery, unit, isNight, brush.isHighContrast, surface.look(), this.edition);
        this.sheet.catchUp();
        this.ground.lay(surface.pen, scenery);
    }

    /** Its arguments are all that the kept pictures depend on. */
    private readonly startAfresh = onChange((..._: unknown[]) => {
        this.brush.forgetDecals();
        this.ground.forget();
        this.sheet.reset(this.canvas.width * this.canvas.height);
    });
}
