import { bitmap } from "../../../base/art/canvas.ts";
import { type Drawing, drawSprite, type Sprite, spriteOf } from "../../../base/art/sprites.ts";
import type { Surface } from "../../../base/art/surface.ts";
import type { Place } from "../geometry.ts";
import { type Box, boxAt, Extent } from "./box.ts";
import type { Sheet } from "./sheet.ts";

export const INK = "#2b2150";
export const SHADE = "#0d2b2630";

/** Something that stands on the ground. Those further down the screen are drawn later. */
export interface Upright {
    y: number;
    draw(): void;
}

/** Shapes and emoji that are painted once for each of a few variants, and then copied as one. Keep it in a constant. */
export interface Decal<Variant> {
    /** From its middle to its edges. */
    reach(variant: Variant): [across: number, down: number];
    /** With its middle at 0, 0. */
    paint(brush: Brush, variant: Variant): void;
}

const SHADOW: Decal<number> = {
    reach: (radius) => [radius, radius * 0.4],
    paint: (brush, radius) => brush.oval(SHADE, 0, 0, radius, radius * 0.4),
};
const PLAIN: Drawing = {};

/** Draws on a surface in tiles, through the camera. */
export class Brush {
    /** Device pixels to a tile. */
    unit = 1;
    isNight = false;
    isHighContrast = false;
    /** The room's clock, in seconds. All animation follows it, so a pause freezes everything. */
    time = 0;
    /** Where the world's origin is on the canvas. It is a whole pixel, so the scenery moves as one and stays sharp. */
    left = 0;
    top = 0;
    /** What is being painted, in tiles. */
    sight = boxAt(0, 0, 0, 0);
    /** What has been painted on, in the canvas's pixels. */
    dirty = new Extent();
    private pen: CanvasRenderingContext2D;
    private readonly decals = new Map<object, Map<unknown, Sprite>>();

    constructor(
        private readonly surface: Surface,
        private sheet?: Sheet,
    ) {
        this.pen = surface.pen;
    }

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
        const { pen, left, top, sight, dirty, sheet } = this;
        Object.assign(this, { pen: other, dirty: new Extent(), sheet: undefined });
        this.aim(origin.x, origin.y, area);
        paint();
        Object.assign(this, { pen, left, top, sight, dirty, sheet });
    }

    forgetDecals(): void {
        this.decals.clear();
    }

    shows({ x, y }: Place, margin: number): boolean {
        const { left, top, right, bottom } = this.sight;
        return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
    }

    /** The nearest whole pixel. Parts that are placed from it move as one. */
    snap({ x, y }: Place): Place {
        return { x: Math.round(x * this.unit) / this.unit, y: Math.round(y * this.unit) / this.unit };
    }

    emoji(emoji: string, x: number, y: number, size: number, drawing = PLAIN, outline = drawing.outline): void {
        const { surface } = this;
        this.copy(surface.sprites.emoji(surface.look(), emoji, size * this.unit, drawing, outline), x, y, drawing);
    }

    /** With an outline, for all that a player can meet. It is what tells them from the scenery. */
    sticker(emoji: string, x: number, y: number, size: number, drawing = PLAIN): void {
        this.emoji(emoji, x, y, size, drawing, drawing.outline ?? (this.isHighContrast ? "#fff" : INK));
    }

    /** Dimmed at night. */
    scenery(emoji: string, x: number, y: number, size: number, drawing = PLAIN): void {
        this.emoji(
            emoji,
            x,
            y,
            size,
            this.isNight && !this.isHighContrast ? { wash: "#16245c8c", ...drawing } : drawing,
        );
    }

    label(text: string, x: number, y: number, size: number, colour = "#fff"): void {
        this.copy(this.surface.words(text, size * this.unit, colour, INK), x, y, PLAIN);
    }

    decal<Variant>(decal: Decal<Variant>, variant: Variant, x: number, y: number, drawing = PLAIN): void {
        let sprite = this.decals.get(decal)?.get(variant);
        if (!sprite) {
            const [across = 0, down = 0] = decal.reach(variant).map((tiles) => Math.ceil(tiles * this.unit) + 1);
            const paint = (pen: CanvasRenderingContext2D): void =>
                this.divert(pen, { x: across, y: down }, boxAt(0, 0, 2 * across, 2 * down), () =>
                    decal.paint(this, variant),
                );
            sprite = spriteOf(bitmap(2 * across, 2 * down, paint));
            this.decals.set(decal, (this.decals.get(decal) ?? new Map()).set(variant, sprite));
        }
        this.copy(sprite, x, y, drawing);
    }

    shadow(x: number, y: number, radius: number): void {
        this.decal(SHADOW, radius, x, y);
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

    private x(x: number): number {
        return this.left + x * this.unit;
    }

    private y(y: number): number {
        return this.top + y * this.unit;
    }

    /** `reach` is in pixels. Smoothed edges go a little further. */
    private mark(x: number, y: number, reach: number): void {
        this.dirty.add(this.x(x), this.y(y), reach + 2);
    }

    private copy(sprite: Sprite, x: number, y: number, drawing: Drawing): void {
        this.mark(x, y, sprite.reach * (drawing.scale ?? 1));
        if (this.sheet) this.sheet.draw(this.pen, sprite, this.x(x), this.y(y), drawing);
        else drawSprite(this.pen, sprite, this.x(x), this.y(y), drawing);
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
