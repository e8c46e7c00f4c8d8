import { pageScale } from "../fit.ts";
import { newPen, onCanvasRestored } from "./canvas.ts";
import { chosenLook, type Look } from "./look.ts";
import { addPictures, template } from "./pictures.ts";
import { type Drawing, drawSprite, type Sprite, Sprites } from "./sprites.ts";

export { bitmap, onCanvasRestored } from "./canvas.ts";
export type { Drawing };

const LEAST_TEXT_PX = 11;

/** The pixels of a 4K screen. A larger canvas is drawn at this resolution and stretched. */
const MOST_PIXELS = 3840 * 2160;

/** Pictures must be decoded before a canvas can draw them. */
export async function preparePictures(pack: Record<string, string>): Promise<void> {
    addPictures(pack);
    await Promise.all(Object.keys(pack).map((emoji) => template(emoji).decode()));
}

/** A canvas that fills its parent at the screen's own pixel density. Everything on it is in device pixels. */
export class Surface {
    readonly pen = newPen(300, 150);
    readonly canvas = this.pen.canvas;
    readonly sprites = new Sprites();
    private leastText = 0;

    constructor(
        onResize: () => void,
        readonly look: () => Look = chosenLook,
    ) {
        this.canvas.className = "surface";
        const resize = (): void => {
            const { clientWidth, clientHeight } = this.canvas;
            if (clientWidth === 0 || clientHeight === 0) return;
            const density = Math.min(
                devicePixelRatio / pageScale(),
                Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)),
            );
            this.canvas.width = Math.round(clientWidth * density);
            this.canvas.height = Math.round(clientHeight * density);
            this.leastText = LEAST_TEXT_PX * density;
            this.sprites.clear();
            onResize();
        };
        // Words that were drawn before the typeface came are drawn again.
        document.fonts.addEventListener("loadingdone", () => this.sprites.clear());
        new ResizeObserver(resize).observe(this.canvas);
        // After the looks that it draws from have forgotten theirs.
        onCanvasRestored(() => queueMicrotask(resize));
        // Moving to a denser screen changes no CSS size.
        const watchDensity = (): void => {
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
                "change",
                () => {
                    resize();
                    watchDensity();
                },
                { once: true },
            );
        };
        watchDensity();
    }

    /** Draws an emoji with its centre at `x`, `y`. `size` should be one of a few, and `scale` may be anything. */
    emoji(emoji: string, x: number, y: number, size: number, drawing: Drawing = {}): void {
        drawSprite(this.pen, this.sprites.emoji(this.look(), emoji, size, drawing, drawing.outline), x, y, drawing);
    }

    /** Outlined words, centred on `x`, `y`. */
    label(text: string, x: number, y: number, size: number, colour: string, outline: string): void {
        drawSprite(this.pen, this.words(text, size, colour, outline), x, y, {});
    }

    /** They are never too small to read. */
    words(text: string, size: number, colour: string, outline: string): Sprite {
        return this.sprites.words(text, Math.max(size, this.leastText), colour, outline);
    }
}
