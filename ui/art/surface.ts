import { addPictures, template } from "./pictures.ts";
import { type Pose, poseOf } from "./poses.ts";

type Sprite = Pose & { sprite: HTMLCanvasElement };

/** A 4K screen's worth. A denser one is drawn at this and stretched. */
const MOST_PIXELS = 3840 * 2160;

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
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height))];
    const pen = canvas.getContext("2d");
    if (pen) paint(pen);
    return canvas;
}

/** A canvas that fills its parent at the screen's own pixel density. Everything on it is in device pixels. */
export class Surface {
    readonly canvas = document.createElement("canvas");
    readonly pen: CanvasRenderingContext2D;
    /** Drawing an SVG is slow, so each emoji is turned into pixels once per size. */
    private readonly sprites = new Map<string, Sprite>();

    constructor(onResize: () => void) {
        const pen = this.canvas.getContext("2d");
        if (!pen) throw new Error("this browser has no 2D canvas");
        this.pen = pen;
        this.canvas.className = "surface";
        const resize = (): void => {
            const { clientWidth, clientHeight } = this.canvas;
            if (clientWidth === 0 || clientHeight === 0) return;
            const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
            this.canvas.width = Math.round(clientWidth * density);
            this.canvas.height = Math.round(clientHeight * density);
            this.sprites.clear();
            onResize();
        };
        new ResizeObserver(resize).observe(this.canvas);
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

    /**
     * Draws an emoji with its centre at `x`, `y`. With `facing` 1 it looks right and is turned clockwise by `angle`
     * radians; with -1 it is the mirror image of that. `size` should be one of a few, and `scale` may be anything.
     */
    emoji(emoji: string, x: number, y: number, size: number, { angle = 0, facing = 1, scale = 1 } = {}): void {
        const { pen } = this;
        const { sprite, centre, facesLeft, rotation } = this.sprite(emoji, Math.ceil(size));
        const [left, top] = [-centre[0] * sprite.width, -centre[1] * sprite.width];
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

    private sprite(emoji: string, size: number): Sprite {
        let sprite = this.sprites.get(emoji + size);
        if (!sprite) {
            sprite = {
                ...poseOf(emoji),
                sprite: bitmap(size, size, (pen) => pen.drawImage(template(emoji), 0, 0, size, size)),
            };
            this.sprites.set(emoji + size, sprite);
        }
        return sprite;
    }
}
