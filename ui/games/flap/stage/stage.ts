import { bitmap } from "../../../base/art/canvas.ts";
import { LEAST_TEXT_PX, watchDensity } from "../../../base/art/density.ts";
import type { Look } from "../../../base/art/look.ts";
import { type Drawing, type Sprite, Sprites } from "../../../base/art/sprites.ts";
import { create } from "../../../base/dom.ts";
import { Cutout, type Picture, type Pose } from "./cutout.ts";
import "./stage.css";

/** A small picture is kept for this many frames after it was last shown. A large one goes at once. */
const KEPT_FRAMES = 90;
/** As a share of the stage. */
const LARGE = 0.1;

/** The copies of one picture. */
interface Stack {
    cutouts: Cutout[];
    /** How many are in this frame. */
    shown: number;
    idleFrames: number;
}

/**
 * It is drawn on like a canvas that fills its parent: the whole of each frame, from back to front, in device pixels.
 * But each picture is painted only once, and from then on is only moved. Each one that is shown still costs the main
 * thread about 30 µs a frame.
 */
export class Stage {
    readonly root = create("div", "surface cutouts");
    /** Only a 2D canvas is told when the browser has wiped them all, and the stage may be showing none. */
    readonly lookout = bitmap(1, 1, (pen) => pen.fillRect(0, 0, 1, 1));
    width = 0;
    height = 0;
    private density = 1;
    private readonly sprites = new Sprites();
    private readonly stacks = new Map<string | object, Stack>();
    private depth = 0;

    constructor(
        onResize: () => void,
        readonly look: () => Look,
    ) {
        watchDensity(this.root, (width, height, density) => {
            Object.assign(this, { width, height, density });
            this.clear();
            onResize();
        });
        // Words that were drawn before the typeface came are drawn again.
        document.fonts.addEventListener("loadingdone", () => this.sprites.clear());
    }

    /** Shows what `draw` puts, and nothing else. */
    frame(draw: () => void): void {
        if (this.width === 0) return;
        this.depth = 0;
        draw();
        for (const [key, stack] of this.stacks) {
            stack.idleFrames = stack.shown > 0 ? 0 : stack.idleFrames + 1;
            for (const spare of stack.cutouts.slice(stack.shown)) spare.fade(0);
            stack.shown = 0;
            if (stack.idleFrames > 0 && (stack.idleFrames > KEPT_FRAMES || this.isLarge(stack))) this.drop(key);
        }
    }

    /** Forgets every picture. */
    clear(): void {
        for (const key of this.stacks.keys()) this.drop(key);
        this.sprites.clear();
    }

    /** `key` must differ for pictures that differ, until the stage is cleared. */
    put(key: string | object, picture: () => Picture, x: number, y: number, pose: Pose = {}): void {
        if (pose.opacity === 0) return;
        const stack = this.stacks.get(key) ?? { cutouts: [], shown: 0, idleFrames: 0 };
        let cutout = stack.cutouts[stack.shown++];
        if (cutout) cutout.repaint(picture);
        else {
            cutout = new Cutout(picture(), this.density);
            stack.cutouts.push(cutout);
            this.stacks.set(key, stack);
            this.root.append(cutout.root);
        }
        cutout.place(x, y, pose);
        this.depth = cutout.raiseAbove(this.depth);
    }

    /** With its centre at `x`, `y`. `size` should be one of a few, and the pose's scale may be anything. */
    emoji(emoji: string, x: number, y: number, size: number, drawing: Drawing & Pose = {}): void {
        this.sprite(this.sprites.emoji(this.look(), emoji, size, drawing, drawing.outline), x, y, drawing);
    }

    /** Outlined words, centred on `x`, `y`. They shrink to fit the stage, but stay legible. Returns their width. */
    label(text: string, x: number, y: number, size: number, [colour, outline]: [string, string], opacity = 1): number {
        const words = (size: number): Sprite =>
            this.sprites.words(text, Math.max(size, LEAST_TEXT_PX * this.density), colour, outline);
        const whole = words(size);
        const sprite = whole.image.width > this.width ? words((size * this.width) / whole.image.width - 1) : whole;
        this.sprite(sprite, x, y, { opacity });
        return sprite.image.width;
    }

    private sprite(sprite: Sprite, x: number, y: number, { angle = 0, scale, opacity }: Pose): void {
        const { image, left, top, tilt, mirror } = sprite;
        const picture = (): Picture => ({
            box: [left, top, image.width, image.height],
            paint: (pen) => pen.drawImage(image, left, top),
        });
        this.put(sprite, picture, x, y, { angle: angle + tilt, mirror, scale, opacity });
    }

    private isLarge({ cutouts: [first] }: Stack): boolean {
        return first !== undefined && first.canvas.width * first.canvas.height > LARGE * this.width * this.height;
    }

    private drop(key: string | object): void {
        for (const cutout of this.stacks.get(key)?.cutouts ?? []) void cutout.discard();
        this.stacks.delete(key);
    }
}
