import { bitmap } from "../../base/art/canvas.ts";
import { isShed } from "../../base/art/shedding.ts";
import type { Frame } from "./frame.ts";
import type { Picture } from "./stage/cutout.ts";
import type { Pen } from "./stage/easel.ts";
import type { Stage } from "./stage/stage.ts";

/** Every graphics card takes a texture of this many pixels across. */
const WIDEST = 4096;
/** A strip that is slower than this is in the distance. */
const NEAR_SPEED = 0.25;
/** The ground is higher in a run than on the home screen, where it may have been painted. */
const SPARE_SOIL = 0.05;

/** A strip that repeats sideways. `paint` draws one tile of it in thousandths of a height, with y = 0 at the ground. */
export interface Strip {
    /** Its share of the ground's speed. */
    speed: number;
    width: number;
    top: number;
    bottom: number;
    paint(pen: Pen, colour: (name: string) => string): void;
}

export function fill(pen: Pen, colour: string, path: string): void {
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

/** Draws one frame's strips in parallax. */
export class Strips {
    constructor(
        private readonly stage: Stage,
        private readonly frame: Frame,
        private readonly distance: number,
        private readonly colour: (name: string) => string,
        private readonly opacity = 1,
    ) {}

    drawBehind(strips: Strip[]): void {
        for (const strip of strips) {
            if (strip.speed >= NEAR_SPEED || !isShed("scenery")) this.scroll(strip, (width) => this.band(strip, width));
        }
    }

    /** Draws a strip, with `soil` from there to the bottom of a tall screen. `edge` is a line along its top. */
    drawGround(strip: Strip, soil: string, edge?: string): void {
        const { unit, height, ground } = this.frame;
        this.scroll(strip, (width) => ({
            box: [0, 0, width, height - ground + SPARE_SOIL * unit],
            isOpaque: true,
            paint: (pen) => {
                pen.fillStyle = this.colour(soil);
                pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
                this.band(strip, width).paint(pen);
                pen.fillStyle = edge ?? "#0000";
                pen.fillRect(0, 0, pen.canvas.width, Math.ceil(0.006 * unit));
            },
        }));
    }

    /** One picture that is a tile wider than the stage can slide by a whole tile. A very wide stage needs several. */
    private scroll(strip: Strip, picture: (width: number) => Picture): void {
        const { frame, opacity } = this;
        const tile = this.tileWidth(strip);
        const width = tile + frame.width <= WIDEST ? tile + frame.width : tile;
        const first = -Math.round((this.distance * strip.speed * frame.unit) % tile);
        for (let x = first; x < frame.width; x += width) {
            this.stage.put(strip, () => picture(width), x, frame.ground, { opacity });
        }
    }

    /** Its tile over and over, less what would be above the stage. */
    private band(strip: Strip, width: number): Picture {
        const scale = this.frame.unit / 1000;
        const top = Math.max(-this.frame.ground, Math.round(strip.top * scale));
        const height = Math.ceil(strip.bottom * scale) + 1 - top;
        const paint = (pen: Pen): void => {
            const tile = bitmap(this.tileWidth(strip), height, (tilePen) => {
                tilePen.setTransform(tilePen.canvas.width / strip.width, 0, 0, scale, 0, -top);
                strip.paint(tilePen, this.colour);
            });
            for (let x = 0; x < pen.canvas.width; x += tile.width) pen.drawImage(tile, x, top);
            // This frees its pixels at once.
            tile.width = 0;
        };
        return { box: [0, top, width, height], paint };
    }

    private tileWidth(strip: Strip): number {
        return Math.ceil((strip.width * this.frame.unit) / 1000);
    }
}
