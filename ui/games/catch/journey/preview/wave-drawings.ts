// Signs for a wave's shape and path. They only hint at them: the preview shows the real thing.
import { shape, stroke } from "../../../../base/art/sketch.ts";
import type { WavePath, WaveShape } from "../../../../base/bridge/types.ts";
import { around, circle, placed } from "../../../../base/wardrobe/svg.ts";
import { arrow, ball, GOLD, INK, RED, SKY, star, tile } from "./tiles.ts";

const CREAM = "#fff1c9";
const THREAD = "#f9a8b4";

/** Balls at pairs of coordinates. */
function balls(radius: number, places: string): string {
    const at = ([x = 0, y = 0]: number[]): string => ball(x, y, radius);
    return places
        .split(",")
        .map((place) => at(place.trim().split(" ").map(Number)))
        .join("");
}

const thread = (course: string): string => stroke(course, 2, THREAD);
const ring = (count: number, radius: number): string =>
    placed(
        around(count, 10, () => ball(0, 0, radius)),
        16,
        16,
    );

const SHAPES: Record<WaveShape, () => string> = {
    scatter: () => balls(3, "7 9, 20 6, 15 17, 26 19, 8 25"),
    train: () => thread("M16 5v22") + balls(3, "16 5.5, 16 12.5, 16 19.5, 16 26.5"),
    row: () => thread("M5 16h22") + balls(3, "5.5 16, 12.5 16, 19.5 16, 26.5 16"),
    vee: () => thread("M5 24 16 8l11 16") + balls(3, "5.5 24, 10.7 16, 16 8, 21.3 16, 26.5 24"),
    grid: () => balls(3, "7 7, 16 7, 25 7, 7 16, 16 16, 25 16, 7 25, 16 25, 25 25"),
    ring: () => ring(8, 2.9),
    flower: () => ring(6, 4) + circle(16, 16, 4.6, GOLD, INK),
    zigzag: () => thread("M5 22l5.5-12L16 22l5.5-12L27 22") + balls(3, "5 22, 10.5 10, 16 22, 21.5 10, 27 22"),
    arch: () => thread("M5 23a11 13 0 0 1 22 0") + balls(2.8, "5 23, 6.8 16, 12.5 10.7, 19.5 10.7, 25.2 16, 27 23"),
    heart: () =>
        shape("M16 27C-3 15 7 0 16 10 25 0 35 15 16 27", THREAD) +
        balls(2.3, "16 10.5, 11 6.5, 5.5 9.5, 5.5 16, 10 22, 16 26.5, 22 22, 26.5 16, 26.5 9.5, 21 6.5"),
    star: () => star(16, 17, 2.1) + balls(2.4, "16 5, 27.5 13.3, 23.2 27, 8.8 27, 4.5 13.3"),
    coil: () =>
        stroke("M15 16a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9.5 0 0 1 18 0A12 11.5 0 0 1 8 25.5", 2.4, RED) +
        balls(2.9, "15 16, 8 25.5"),
};

/** An arrow, and a ball where it begins. */
function way(x: number, y: number, course: string): string {
    return arrow(`M${x} ${y}${course}`) + ball(x, y, 3.4);
}

const PATHS: Record<WavePath, () => string> = {
    rise: () => way(16, 26, "V7"),
    fall: () => way(16, 6, "V25"),
    snake: () => way(13, 27, "c16-2 14-7 3-8.5S2 12 13 11q4-.5 4-4.5"),
    toss: () => way(6, 26, "C9-1 22-1 25.5 24"),
    hang: () => stroke("M16 0v15M7 16q-2 4 0 8M25 16q2 4 0 8", 1.8, INK) + ball(16, 20, 5.5),
    cross: () => way(6, 10, "H25") + way(26, 22, "H7"),
    belt: () => stroke("M6 24h20", 8, INK) + stroke("M6 24h0m6.7 0h0m6.6 0h0m6.7 0h0", 4, "#fff") + way(7, 15, "H24"),
    slide: () => shape("M0 12 32 31v1H0", "#8ab8e8") + way(7, 11, "l18 10.5"),
    bounce: () => stroke("M0 30h32", 4, "#5fc96c") + way(5, 24, "Q9-2 15 26q5-25 11-5"),
    orbit: () => star(16, 16, 0.8) + way(16, 5.5, "A10.5 10.5 0 1 1 6.5 11.5"),
    spiral: () => way(6, 7, "C20-2 32 10 26 22 21 31 7 28 7 19q0-7 9-4"),
    comet: () => shape("M2 2 25 18l-7 7z", GOLD) + stroke("M13 4l8 7M4 13l7 8", 1.6, INK) + ball(22, 22, 5),
};

export const drawShape = (name: WaveShape): string => tile(CREAM, SHAPES[name]());
export const drawPath = (name: WavePath): string => tile(SKY, PATHS[name]());
