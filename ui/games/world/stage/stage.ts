import type { Look } from "../../../base/art/look.ts";
import { isHighContrast } from "../../../base/art/motion.ts";
import { onChange } from "../../../base/dom.ts";
import { Brush } from "./brush.ts";
import { Ground, type Scenery } from "./ground.ts";
import { Surface } from "./surface.ts";
import { Turns } from "./turns.ts";

/** How many screens' worth of pixels the turned sprites may take. */
const TURNS_SHARE = 1.25;

/**
 * A canvas for a scene that moves. A frame is `brush.look`, `begin`, and then calls to the brush from back to front.
 *
 * Without a graphics card, only a straight copy of pixels is cheap. So put what is still in the `Scenery`, and make a
 * `Decal` of any shape that is drawn in most frames. Emoji and labels need no care.
 */
export class Stage {
    readonly canvas: HTMLCanvasElement;
    readonly brush: Brush;
    readonly ground: Ground;
    private readonly surface: Surface;
    private readonly turns = new Turns();
    /** Counts the times that the canvas was resized or wiped. */
    private edition = 0;

    constructor(look: () => Look, repaint: () => void) {
        const renew = (): void => {
            this.edition++;
            repaint();
        };
        this.surface = new Surface(renew, look, true);
        this.canvas = this.surface.canvas;
        this.brush = new Brush(this.surface, this.turns);
        this.ground = new Ground(this.brush);
        // Out of sight, it gives back the memory of what it keeps.
        new ResizeObserver(() => this.canvas.clientWidth || this.startAfresh(0, ++this.edition)).observe(this.canvas);
    }

    /** Covers the last frame with the ground. */
    begin(scenery: Scenery, isNight: boolean): void {
        const { brush, surface } = this;
        [brush.isNight, brush.isHighContrast] = [isNight, isHighContrast()];
        const pixels = this.canvas.width * this.canvas.height;
        this.startAfresh(pixels, this.edition, scenery, brush.unit, isNight, brush.isHighContrast, surface.look());
        this.turns.nextFrame();
        this.ground.lay(surface.pen, scenery);
    }

    /** Its arguments are all that the kept pictures depend on. */
    private readonly startAfresh = onChange((pixels: number, ..._: unknown[]) => {
        this.brush.forgetDecals();
        this.ground.forget();
        this.turns.reset(TURNS_SHARE * pixels);
    });
}
