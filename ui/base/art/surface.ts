import { pageScale } from "../fit.ts";
import { chosenLook, type Look } from "./look.ts";
import { addPictures, template } from "./pictures.ts";
import { UPRIGHT } from "./poses.ts";

export interface Drawing {
    /** Clockwise, in radians. */
    angle?: number;
    /** With 1 it looks right. With -1 it is the mirror image of that, angle and all. */
    facing?: number;
    scale?: number;
    /** A colour to draw around it. */
    outline?: string;
    /** A translucent colour to lay over it. */
    wash?: string;
    /** Ignores the emoji's pose: it is centred, and not turned or mirrored to face right. */
    isUpright?: boolean;
}

/** Sizes change with the window, and words with the score, so the cache is emptied when it holds this many. */
const LEAST_TEXT_PX = 11;
const MOST_SPRITES = 600;

/** The pixels of a 4K screen. A larger canvas is drawn at this resolution and stretched. */
const MOST_PIXELS = 3840 * 2160;

/**
 * WebKitGTK 2.50 crashes in Skia's GPU resource cache after some seconds of many sprites on an accelerated canvas.
 * `willReadFrequently` keeps the canvas on the CPU.
 */
const IS_WEBKIT_GTK = /Linux.*AppleWebKit/.test(navigator.userAgent) && !/Chrome|Android/.test(navigator.userAgent);
const CONTEXT: CanvasRenderingContext2DSettings = { willReadFrequently: IS_WEBKIT_GTK };

const whenRestored: (() => void)[] = [];
let restoring = 0;

/** A phone that is short of memory wipes its canvases. The listener must forget what it painted, and paint again. */
export function onCanvasRestored(listener: () => void): void {
    whenRestored.push(listener);
}

function newCanvas(): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    // Each canvas comes back by itself, and one is painted from another, so this waits for the last.
    canvas.addEventListener("contextrestored", () => {
        clearTimeout(restoring);
        restoring = setTimeout(() => {
            for (const listener of whenRestored) listener();
        });
    });
    return canvas;
}

/** Pictures must be decoded before a canvas can draw them. */
export async function preparePictures(pack: Record<string, string>): Promise<void> {
    addPictures(pack);
    await Promise.all(Object.keys(pack).map((emoji) => template(emoji).decode()));
}

/** A canvas of this size in device pixels, painted once. */
export function bitmap(
    width: number,
    height: number,
    paint: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
    const canvas = newCanvas();
    [canvas.width, canvas.height] = [Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height))];
    const pen = canvas.getContext("2d", CONTEXT);
    if (pen) paint(pen);
    return canvas;
}

/** A canvas that fills its parent at the screen's own pixel density. Everything on it is in device pixels. */
export class Surface {
    readonly canvas = newCanvas();
    readonly pen: CanvasRenderingContext2D;
    /** Drawing an SVG is slow, so each emoji is turned into pixels once per size. */
    private readonly sprites = new Map<string, HTMLCanvasElement>();
    private leastText = 0;

    constructor(
        onResize: () => void,
        readonly look: () => Look = chosenLook,
    ) {
        const pen = this.canvas.getContext("2d", CONTEXT);
        if (!pen) throw new Error("this browser has no 2D canvas");
        this.pen = pen;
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
        const { angle = 0, facing = 1, scale = 1, outline, wash } = drawing;
        const { pen } = this;
        const look = this.look();
        const side = Math.ceil(size);
        const sprite = this.sprite(`${look.name}${emoji}${side}${outline}${wash}`, () =>
            sticker(look.source(emoji), side, drawing),
        );
        const { centre, facesLeft, rotation } = drawing.isUpright ? UPRIGHT : look.pose(emoji);
        const margin = (sprite.width - side) / 2;
        const [left, top] = [-centre[0] * side - margin, -centre[1] * side - margin];
        const turn = angle + (rotation * Math.PI) / 180;
        const mirror = facesLeft ? -1 : 1;
        if (turn === 0 && scale === 1 && facing * mirror === 1) {
            pen.drawImage(sprite, Math.round(x + left), Math.round(y + top));
            return;
        }
        const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
        pen.setTransform(facing * mirror * cos, mirror * sin, -facing * sin, cos, x, y);
        pen.drawImage(sprite, left, top);
        pen.resetTransform();
    }

    /** Outlined words, centred on `x`, `y`. */
    label(text: string, x: number, y: number, wanted: number, colour: string, outline: string): void {
        const size = Math.max(wanted, this.leastText);
        const font = `800 ${Math.ceil(size)}px Nunito, sans-serif`;
        const sprite = this.sprite(text + font + colour, () => {
            this.pen.font = font;
            return bitmap(this.pen.measureText(text).width + size, size * 1.6, (pen) => {
                const place = [text, pen.canvas.width / 2, pen.canvas.height * 0.54] as const;
                Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
                Object.assign(pen, { fillStyle: colour, strokeStyle: outline, lineWidth: size * 0.28 });
                pen.strokeText(...place);
                pen.fillText(...place);
            });
        });
        this.pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
    }

    private sprite(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
        let sprite = this.sprites.get(key);
        if (!sprite) {
            if (this.sprites.size >= MOST_SPRITES) this.sprites.clear();
            sprite = make();
            this.sprites.set(key, sprite);
        }
        return sprite;
    }
}

function sticker(source: CanvasImageSource, side: number, { outline, wash }: Drawing): HTMLCanvasElement {
    const flood = (pen: CanvasRenderingContext2D, colour: string): void => {
        Object.assign(pen, { globalCompositeOperation: "source-atop", fillStyle: colour });
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        pen.globalCompositeOperation = "source-over";
    };
    const plain = bitmap(side, side, (pen) => {
        pen.imageSmoothingQuality = "high";
        pen.drawImage(source, 0, 0, side, side);
        if (wash) flood(pen, wash);
    });
    if (!outline) return plain;

    const width = 0.7 + Math.sqrt(side) * 0.14;
    const margin = Math.ceil(width);
    return bitmap(side + 2 * margin, side + 2 * margin, (pen) => {
        for (let turn = 0; turn < 6; turn += Math.PI / 4) {
            pen.drawImage(plain, margin + Math.cos(turn) * width, margin + Math.sin(turn) * width);
        }
        flood(pen, outline);
        pen.drawImage(plain, margin, margin);
    });
}
