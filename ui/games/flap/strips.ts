import { bitmap } from "../../base/art/surface.ts";
import type { Frame } from "./frame.ts";

/** A strip that repeats sideways. `paint` draws one tile of it in thousandths of a height, with y = 0 at the ground. */
export interface Strip {
    /** Its share of the ground's speed. */
    speed: number;
    width: number;
    top: number;
    bottom: number;
    paint(pen: CanvasRenderingContext2D, colour: (name: string) => string): void;
}

export function fill(pen: CanvasRenderingContext2D, colour: string, path: string): void {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
}

export const circle = (x: number, y: number, radius: number): string =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const cloud = (x: number, y: number, size: number): string =>
    [
        [-2, 0, 1],
        [-0.7, -0.7, 1.4],
        [1, -0.3, 1.2],
        [2.2, 0.2, 0.8],
        [-0.6, 0, 1],
        [0.6, 0, 1],
        [1.4, 0.1, 0.9],
    ]
        .map(([dx = 0, dy = 0, radius = 0]) => circle(x + dx * size, y + dy * size, radius * size))
        .join("");

export const box = (x: number, y: number, width: number, height: number): string =>
    `M${x} ${y}h${width}v${height}h${-width}z`;

/** Draws strips in parallax, each from a tile that is painted once. */
export class Strips {
    private readonly tiles = new Map<Strip, HTMLCanvasElement>();

    constructor(
        private readonly pen: CanvasRenderingContext2D,
        private readonly colour: (name: string) => string,
    ) {}

    /** Returns where its bottom edge is. */
    draw(strip: Strip, frame: Frame, distance: number): number {
        const tile = this.tiles.get(strip) ?? this.paint(strip, frame.unit / 1000);
        const top = frame.ground + Math.round((strip.top * frame.unit) / 1000);
        const first = -Math.round((distance * strip.speed * frame.unit) % tile.width);
        for (let x = first; x < frame.width; x += tile.width) this.pen.drawImage(tile, x, top);
        return top + tile.height;
    }

    /** Draws a strip, and `soil` from there to the bottom of a tall screen. */
    drawGround(strip: Strip, soil: string, frame: Frame, distance: number): void {
        const bottom = this.draw(strip, frame, distance);
        this.pen.fillStyle = soil;
        this.pen.fillRect(0, bottom - 1, frame.width, frame.height - bottom + 1);
    }

    private paint(strip: Strip, scale: number): HTMLCanvasElement {
        const tile = bitmap(strip.width * scale, (strip.bottom - strip.top) * scale + 1, (pen) => {
            pen.scale(pen.canvas.width / strip.width, scale);
            pen.translate(0, -strip.top);
            strip.paint(pen, this.colour);
        });
        this.tiles.set(strip, tile);
        return tile;
    }
}
