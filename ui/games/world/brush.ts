import type { Drawing, Surface } from "../../base/art/surface.ts";
import type { Angle } from "../../base/bridge/types.ts";

/** In tiles. */
export interface Place {
    x: number;
    y: number;
}

export const INK = "#2b2150";

export function above({ x, y }: Place, height: number): Place {
    return { x, y: y - height };
}

export function radians(angle: Angle): number {
    return (angle * Math.PI) / 128;
}

/** The same number from 0 to 1 for the same place, for variety that does not flicker. */
export function noise({ x, y }: Place, salt = 0): number {
    const value = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
    return value - Math.floor(value);
}

/** Draws on a surface in tiles, through the camera. */
export class Brush {
    /** Device pixels to a tile. */
    unit = 1;
    isNight = false;
    isHighContrast = false;
    /** The room's clock, in seconds. All animation follows it, so a pause freezes everything. */
    time = 0;
    private left = 0;
    private top = 0;

    constructor(readonly surface: Surface) {}

    get pen(): CanvasRenderingContext2D {
        return this.surface.pen;
    }

    /** The origin falls on a whole pixel, so that the scenery moves as one and stays sharp. */
    look(centre: Place, unit: number): void {
        const { width, height } = this.surface.canvas;
        this.unit = unit;
        this.left = Math.round(width / 2 - centre.x * unit);
        this.top = Math.round(height / 2 - centre.y * unit);
    }

    x(x: number): number {
        return this.left + x * this.unit;
    }

    y(y: number): number {
        return this.top + y * this.unit;
    }

    /** The edges of what is on screen. */
    bounds(): { left: number; top: number; right: number; bottom: number } {
        const { width, height } = this.surface.canvas;
        const [left, top] = [-this.left / this.unit, -this.top / this.unit];
        return { left, top, right: left + width / this.unit, bottom: top + height / this.unit };
    }

    shows({ x, y }: Place, margin: number): boolean {
        const { width, height } = this.surface.canvas;
        const reach = margin * this.unit;
        return this.x(x) > -reach && this.x(x) < width + reach && this.y(y) > -reach && this.y(y) < height + reach;
    }

    emoji(emoji: string, x: number, y: number, size: number, drawing?: Drawing): void {
        this.surface.emoji(emoji, this.x(x), this.y(y), size * this.unit, drawing);
    }

    /** With an outline, for all that a player can meet. It is what tells them from the scenery. */
    sticker(emoji: string, x: number, y: number, size: number, drawing?: Drawing): void {
        this.emoji(emoji, x, y, size, { outline: this.isHighContrast ? "#fff" : INK, ...drawing });
    }

    /** Dimmed at night. */
    scenery(emoji: string, x: number, y: number, size: number, drawing?: Drawing): void {
        this.emoji(emoji, x, y, size, {
            wash: this.isNight && !this.isHighContrast ? "#16245c8c" : undefined,
            ...drawing,
        });
    }

    oval(colour: string, x: number, y: number, across: number, down = across): void {
        this.trace(x, y, across, down);
        this.pen.fillStyle = colour;
        this.pen.fill();
    }

    ring(colour: string, width: number, x: number, y: number, across: number, down = across): void {
        this.trace(x, y, across, down);
        this.stroke(colour, width);
    }

    /** Strokes the current path. */
    stroke(colour: string, width: number): void {
        Object.assign(this.pen, { strokeStyle: colour, lineWidth: width * this.unit, lineCap: "round" });
        this.pen.stroke();
    }

    shadow(x: number, y: number, radius: number): void {
        this.oval("#0d2b2630", x, y, radius, radius * 0.4);
    }

    label(text: string, x: number, y: number, size: number, colour = "#fff"): void {
        this.surface.label(text, this.x(x), this.y(y), size * this.unit, colour, INK);
    }

    faded(opacity: number, draw: () => void): void {
        const before = this.pen.globalAlpha;
        this.pen.globalAlpha = before * Math.max(0, Math.min(1, opacity));
        draw();
        this.pen.globalAlpha = before;
    }

    private trace(x: number, y: number, across: number, down: number): void {
        this.pen.beginPath();
        this.pen.ellipse(this.x(x), this.y(y), across * this.unit, down * this.unit, 0, 0, 2 * Math.PI);
    }
}

/** Something that stands on the ground. Those further down the screen are drawn later. */
export interface Upright {
    y: number;
    draw(): void;
}
