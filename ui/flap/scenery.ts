import { bitmap, type Surface } from "../base/art/surface.ts";
import type { Frame } from "./frame.ts";

/** A strip that repeats sideways. `paint` draws one tile of it in world heights, with y = 0 at the ground. */
interface Strip {
    /** Its share of the ground's speed. */
    speed: number;
    width: number;
    top: number;
    bottom: number;
    paint(pen: CanvasRenderingContext2D, colour: (name: string) => string): void;
}

function fill(pen: CanvasRenderingContext2D, colour: string, path: string): void {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
}

const circle = (x: number, y: number, radius: number): string =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const cloud = (x: number, y: number, size: number): string =>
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

/** Far to near. They are painted in thousandths, because canvases draw tiny curves coarsely. */
const BEHIND: Strip[] = [
    {
        speed: 0.08,
        width: 1300,
        top: -760,
        bottom: -440,
        paint(pen, colour) {
            pen.globalAlpha = 0.7;
            fill(pen, colour("cloud"), cloud(170, -660, 34) + cloud(560, -490, 25) + cloud(1010, -600, 40));
        },
    },
    {
        speed: 0.18,
        width: 1100,
        top: -330,
        bottom: 0,
        paint(pen, colour) {
            fill(
                pen,
                colour("peaks"),
                "M0-150 150-262q20-14 40 0l150 112 170-166q20-18 40 0l190 176 150-96q20-12 40 0l170 86V0H0z",
            );
            fill(pen, colour("snow"), "M510-316q20-18 40 0l44 41-30-4-18 18-20-20-24 16-8-12-28 4z");
        },
    },
    {
        speed: 0.36,
        width: 900,
        top: -190,
        bottom: 0,
        paint(pen, colour) {
            const fir = (x: number, y: number): string => `M${x} ${y - 66}l16 30h-7l14 28h-46l14-28h-7z`;
            fill(pen, colour("far"), "M0-110q110-50 240-6t250-10 410 16V0H0z");
            fill(pen, colour("far"), fir(110, -120) + fir(150, -118) + fir(620, -122));
        },
    },
    {
        speed: 0.62,
        width: 760,
        top: -170,
        bottom: 0,
        paint(pen, colour) {
            fill(pen, "#7d5a48", "M244-100h12l3 70h-18zM585-80h10l2 60h-14z");
            fill(pen, colour("crown"), circle(250, -128, 36) + circle(222, -102, 26) + circle(278, -102, 26));
            fill(pen, colour("crown"), circle(590, -100, 26) + circle(570, -82, 19) + circle(610, -82, 19));
            fill(pen, colour("middle"), "M0-44q120-36 250 0t250 0 260 0V0H0z");
        },
    },
];

const GROUND: Strip = {
    speed: 1,
    width: 400,
    top: 0,
    bottom: 140,
    paint(pen, colour) {
        const fringe = Array.from({ length: 11 }, (_, index) => circle(40 * index, 26, 22)).join("");
        fill(pen, colour("soil"), "M0 0h400v150H0z");
        fill(pen, "#0000001f", circle(60, 88, 9) + circle(180, 112, 6) + circle(250, 78, 7) + circle(350, 104, 10));
        fill(pen, colour("crown"), fringe);
        fill(pen, colour("near"), "M0 0h400v26H0z");
        fill(pen, "#ffffff40", "M0 0h400v6H0z");
        fill(pen, colour("petals"), circle(90, 17, 4) + circle(210, 20, 3) + circle(330, 16, 4));
    },
};

/** The hills and the ground, in parallax. The sky behind them is the arcade's own. */
export class Scenery {
    private readonly tiles = new Map<Strip, HTMLCanvasElement>();
    private soil = "";

    constructor(private readonly surface: Surface) {}

    /** For a new size, or for nightfall. */
    reset(): void {
        this.tiles.clear();
    }

    drawHills(frame: Frame, distance: number): void {
        for (const strip of BEHIND) this.draw(strip, frame, distance);
    }

    drawGround(frame: Frame, distance: number): void {
        const bottom = this.draw(GROUND, frame, distance);
        this.surface.pen.fillStyle = this.soil;
        this.surface.pen.fillRect(0, bottom - 1, frame.width, frame.height - bottom + 1);
    }

    /** Returns where its bottom edge is. */
    private draw(strip: Strip, frame: Frame, distance: number): number {
        const tile = this.tiles.get(strip) ?? this.paint(strip, frame.unit / 1000);
        const top = frame.ground + Math.round((strip.top * frame.unit) / 1000);
        const first = -Math.round((distance * strip.speed * frame.unit) % tile.width);
        for (let x = first; x < frame.width; x += tile.width) this.surface.pen.drawImage(tile, x, top);
        return top + tile.height;
    }

    private paint(strip: Strip, scale: number): HTMLCanvasElement {
        const theme = getComputedStyle(this.surface.canvas);
        const colour = (name: string): string => theme.getPropertyValue(`--${name}`);
        const tile = bitmap(strip.width * scale, (strip.bottom - strip.top) * scale + 1, (pen) => {
            pen.scale(pen.canvas.width / strip.width, scale);
            pen.translate(0, -strip.top);
            strip.paint(pen, colour);
        });
        this.soil = colour("soil");
        this.tiles.set(strip, tile);
        return tile;
    }
}
