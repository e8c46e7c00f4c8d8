import { newPen } from "../../../base/art/canvas.ts";
import { create } from "../../../base/dom.ts";
import { empty, type Pen, stillCanvas } from "./easel.ts";

/** Something to paint, in device pixels. */
export interface Picture {
    /** Around 0, 0, which it is placed and turned by. The canvas may reach a little further right and down. */
    box: [left: number, top: number, width: number, height: number];
    paint(pen: Pen): void;
    /** It fills its canvas, so what is behind it need not be drawn. */
    isOpaque?: boolean;
    /** The side of each of its pixels. Something large and blurred can do with 2. */
    grain?: number;
    /** It is painted anew at each frame, on a canvas whose box stays the same. */
    isLive?: boolean;
}

export interface Pose {
    /** Clockwise, in radians. */
    angle?: number;
    /** With -1 it is mirrored before it is turned. */
    mirror?: number;
    scale?: number;
    opacity?: number;
}

/** A picture on a canvas of its own, which the compositor moves. */
export class Cutout {
    /** This is what moves, because Chromium restyles a plain element in half the time of a canvas. */
    readonly root = create("div", "");
    readonly canvas: HTMLCanvasElement;
    /** Only a live picture has one. */
    private readonly pen: CanvasRenderingContext2D | undefined;
    private readonly box: Picture["box"];
    private transform = "";
    private opacity = 1;
    private depth = 0;

    /** `density` is in device pixels to one of the page's. */
    constructor(
        picture: Picture,
        private readonly density: number,
    ) {
        const { box, isOpaque = false, isLive, grain = 1 } = picture;
        // In whole pixels of the page, or the browser would stretch it to those.
        const [across, down] = [Math.ceil(box[2] / density), Math.ceil(box[3] / density)];
        const [width, height] = [Math.round((across * density) / grain), Math.round((down * density) / grain)];
        const paint = (pen: Pen): void => {
            pen.setTransform(1 / grain, 0, 0, 1 / grain, -box[0] / grain, -box[1] / grain);
            picture.paint(pen);
        };
        if (isLive) {
            this.pen = newPen(width, height);
            paint(this.pen);
        }
        this.canvas = this.pen?.canvas ?? stillCanvas(width, height, isOpaque, paint);
        this.box = box;
        this.canvas.style.cssText = `width:${across}px;height:${down}px`;
        this.root.append(this.canvas);
    }

    /** Does nothing unless it is live. */
    repaint(picture: () => Picture): void {
        if (!this.pen) return;
        this.pen.clearRect(this.box[0], this.box[1], this.canvas.width, this.canvas.height);
        picture().paint(this.pen);
    }

    /** One that is straight lies on whole pixels, and so is copied without being smoothed. */
    place(x: number, y: number, { angle = 0, mirror = 1, scale = 1, opacity = 1 }: Pose): void {
        const [left, top] = this.box;
        const { density, root } = this;
        let transform = `translate(${Math.round(x + left) / density}px,${Math.round(y + top) / density}px)`;
        if (angle !== 0 || mirror !== 1 || scale !== 1) {
            const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
            const corner = [x + mirror * left * cos - top * sin, y + mirror * left * sin + top * cos];
            const matrix = [mirror * cos, mirror * sin, -sin, cos, ...corner.map((length) => length / density)];
            transform = `matrix(${matrix.map((value) => Math.round(value * 1000) / 1000)})`;
            root.classList.toggle("turned", true);
        }
        if (transform !== this.transform) root.style.transform = this.transform = transform;
        this.fade(opacity);
    }

    /** With 0 it is hidden, which needs no layout this way. */
    fade(opacity: number): void {
        if (opacity !== this.opacity) this.root.style.opacity = String(opacity);
        this.opacity = opacity;
    }

    /** Returns its own depth. That changes only if it must, since the browser then sorts all its layers again. */
    raiseAbove(depth: number): number {
        if (this.depth > depth) return this.depth;
        this.depth = depth + 1;
        this.root.style.zIndex = String(this.depth);
        return this.depth;
    }

    async discard(): Promise<void> {
        // Too faint to see, but still drawn, which emptying it needs.
        [this.root.style.cssText, this.canvas.style.cssText] = ["opacity:0.01", ""];
        await empty(this.canvas);
        this.root.remove();
    }
}
