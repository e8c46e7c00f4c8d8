import { newPen } from "../../../base/art/canvas.ts";
import { LEAST_TEXT_PX, watchDensity } from "../../../base/art/density.ts";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { type Sprite, Sprites } from "../../../base/art/sprites.ts";

/** A canvas that fills its parent at the screen's own pixel density. Everything on it is in device pixels. */
export class Surface {
    readonly pen = newPen(300, 150);
    readonly canvas = this.pen.canvas;
    readonly sprites = new Sprites();
    private leastText = 0;

    constructor(
        onResize: () => void,
        readonly look: () => Look = chosenLook,
        maySoften = false,
    ) {
        this.canvas.className = "surface";
        const resize = (width: number, height: number, density: number): void => {
            Object.assign(this.canvas, { width, height });
            this.leastText = LEAST_TEXT_PX * density;
            this.sprites.clear();
            onResize();
        };
        watchDensity(this.canvas, resize, maySoften);
        // Words that were drawn before the typeface came are drawn again.
        document.fonts.addEventListener("loadingdone", () => this.sprites.clear());
    }

    /** They are never too small to read. */
    words(text: string, size: number, colour: string, outline: string): Sprite {
        return this.sprites.words(text, Math.max(size, this.leastText), colour, outline);
    }
}
