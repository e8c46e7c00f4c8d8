import type { Place } from "../geometry.ts";
import { type Box, boxAt, Extent } from "./box.ts";

/** Draws plain shapes on a canvas in tiles, through a camera. */
export class Shapes {
    /** Device pixels to a tile. */
    unit = 1;
    /** Where the world's origin is on the canvas. It is a whole pixel, so the scenery moves as one and stays sharp. */
    left = 0;
    top = 0;
    /** What is being painted, in tiles. */
    sight = boxAt(0, 0, 0, 0);
    /** What has been painted on, in the canvas's pixels. */
    dirty = new Extent();

    constructor(protected pen: CanvasRenderingContext2D) {}

    look(centre: Place, unit: number): void {
        const { width, height } = this.pen.canvas;
        this.unit = unit;
        this.aim(
            Math.round(width / 2 - centre.x * unit),
            Math.round(height / 2 - centre.y * unit),
            boxAt(0, 0, width, height),
        );
    }

    /** Paints `area` of another canvas, on which the world's origin is at the pixel `origin`. */
    divert(other: CanvasRenderingContext2D, origin: Place, area: Box, paint: () => void): void {
        const { pen, left, top, sight, dirty } = this;
        Object.assign(this, { pen: other, dirty: new Extent() });
        this.aim(origin.x, origin.y, area);
        this.clipped(area, paint);
        Object.assign(this, { pen, left, top, sight, dirty });
    }

    /** Lets `draw` change only these pixels. */
    clipped({ left, top, right, bottom }: Box, draw: () => void): void {
        const { pen } = this;
        pen.save();
        pen.beginPath();
        pen.rect(left, top, right - left, bottom - top);
        pen.clip();
        draw();
        pen.restore();
    }

    pixelsOf({ left, top, right, bottom }: Box): Box {
        return { left: this.x(left), top: this.y(top), right: this.x(right), bottom: this.y(bottom) };
    }

    shows({ x, y }: Place, margin: number): boolean {
        const { left, top, right, bottom } = this.sight;
        return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
    }

    /** The nearest whole pixel. Parts that are placed from it move as one. */
    snap({ x, y }: Place): Place {
        return { x: Math.round(x * this.unit) / this.unit, y: Math.round(y * this.unit) / this.unit };
    }

    /** Fills all that is being painted. */
    wipe(colour: string): void {
        const { left, top, right, bottom } = this.sight;
        this.fill(colour, { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 });
    }

    fill(colour: string, { left, top, right, bottom }: Box): void {
        const { pen, unit } = this;
        this.mark(left, top, 0);
        this.mark(right, bottom, 0);
        pen.fillStyle = colour;
        pen.fillRect(this.x(left), this.y(top), (right - left) * unit, (bottom - top) * unit);
    }

    oval(colour: string, x: number, y: number, across: number, down = across): void {
        this.traceOval(0, x, y, across, down);
        this.pen.fillStyle = colour;
        this.pen.fill();
    }

    /** `span` is the part of it to draw, from one angle clockwise to the other. */
    ring(
        colour: string,
        width: number,
        x: number,
        y: number,
        across: number,
        down = across,
        span?: [number, number],
    ): void {
        this.traceOval(width, x, y, across, down, span);
        this.stroke(colour, width);
    }

    line(colour: string, width: number, ...points: Place[]): void {
        this.trace(width, points);
        this.stroke(colour, width);
    }

    polygon(colour: string, ...corners: Place[]): void {
        this.trace(0, corners);
        this.pen.fillStyle = colour;
        this.pen.fill();
    }

    faded(opacity: number, draw: () => void): void {
        if (opacity >= 1) {
            draw();
            return;
        }
        const before = this.pen.globalAlpha;
        this.pen.globalAlpha = before * Math.max(0, opacity);
        draw();
        this.pen.globalAlpha = before;
    }

    private aim(left: number, top: number, area: Box): void {
        const { unit } = this;
        [this.left, this.top] = [left, top];
        this.sight = boxAt(
            (area.left - left) / unit,
            (area.top - top) / unit,
            (area.right - area.left) / unit,
            (area.bottom - area.top) / unit,
        );
    }

    protected x(x: number): number {
        return this.left + x * this.unit;
    }

    protected y(y: number): number {
        return this.top + y * this.unit;
    }

    /** `reach` is in pixels. Smoothed edges go a little further. */
    protected mark(x: number, y: number, reach: number): void {
        this.dirty.add(this.x(x), this.y(y), reach + 2);
    }

    private traceOval(
        width: number,
        x: number,
        y: number,
        across: number,
        down: number,
        [from, to] = [0, 2 * Math.PI],
    ): void {
        const { pen, unit } = this;
        this.mark(x, y, (Math.max(across, down) + width) * unit);
        pen.beginPath();
        pen.ellipse(this.x(x), this.y(y), across * unit, down * unit, 0, from, to);
    }

    private trace(width: number, points: Place[]): void {
        this.pen.beginPath();
        for (const { x, y } of points) {
            this.mark(x, y, width * this.unit);
            this.pen.lineTo(this.x(x), this.y(y));
        }
    }

    private stroke(colour: string, width: number): void {
        const { pen } = this;
        [pen.strokeStyle, pen.lineWidth] = [colour, width * this.unit];
        pen.lineCap = pen.lineJoin = "round";
        pen.stroke();
    }
}
