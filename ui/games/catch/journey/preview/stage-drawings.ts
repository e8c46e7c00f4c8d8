// Signs for a stage's goal and land, and for a boss's tricks.
import { disc, shape, stroke } from "../../../../base/art/sketch.ts";
import type { BossTrick, GoalKind, Land } from "../../../../base/bridge/types.ts";
import { circle, placed } from "../../../../base/wardrobe/svg.ts";
import { ball, brute, GOLD, heart, INK, RED, star, tile } from "./tiles.ts";

const MINT = "#dcf7dc";
const LILAC = "#efe3ff";

const GOALS: Record<GoalKind, () => string[]> = {
    collect: () => [
        ball(16, 6, 3.5) + ball(11, 15, 4) + ball(21, 15, 4),
        shape("M5 17h22l-3 12H8z", "#d98e3b") + stroke("M4.5 17.5h23M12 21v5M16 21v5M20 21v5", 2, "#8a5426"),
    ],
    score: () => [
        shape("M4 23h7v6H4zM12.5 19h7v10h-7zM21 15h7v14h-7z", "#3a48b8"),
        star(24.5, 8.5, 1.1, "#f5a300") + star(15, 13.5, 0.7, "#f5a300") + star(7.5, 19, 0.5, "#f5a300"),
    ],
    rescue: () => [
        circle(14, 18, 10, "#ffe14d", "#fff", 6) + disc(14, 18, 8, "#ffd52e"),
        `<g stroke-dasharray='8.6'>${circle(14, 18, 11, "none", RED, 3.6)}</g>`,
        stroke("M11 16h0m6 0h0", 2.4, INK) + shape("M11.5 19h5L14 22.5z", "#f57c00") + heart(26, 6.5, 0.95),
    ],
    combo: () => [
        stroke("M6 25 14 19.5 24 11", 2.4, INK),
        shape("M24 1q9 7 6 13t-12 0q-2-5 2-8 0 3 2 3 0-4 2-8", "#ffa23a"),
        ball(6, 25, 3) + ball(14, 19.5, 3.8) + ball(24, 12.5, 4.4),
    ],
    recipe: () => [
        ball(9, 8, 3.2) + disc(16.5, 6, 3, GOLD) + disc(23.5, 9, 3, "#2cc05f"),
        shape("M6 16h20v8q0 5-5 5H11q-5 0-5-5z", "#4f6fd0") + stroke("M5 16h22M3 20h3m20 0h3", 2.4, INK),
    ],
    boss: () => [brute(16, 19, 1.08)],
};

const TRICKS: Record<BossTrick, () => string[]> = {
    crawl: () => [ball(4.5, 14) + ball(6.5, 20.5) + ball(11.5, 25) + ball(17.5, 24), brute(23, 15, 0.72)],
    throw: () => [
        stroke("M10 18l-2 3M16 19v2.5M22 18l2 3", 1.6, INK),
        ball(5.5, 26) + ball(16, 27) + ball(26.5, 26) + brute(16, 11, 0.62),
    ],
    steal: () => [
        stroke("M14 17l6-2", 2, INK) + brute(9.5, 19, 0.75),
        shape("M22 12l-2-5h9l-2 5q5 5 4 10t-13 0q-1-5 4-10", "#c98a4b") + stroke("M21.5 12h6", 1.6, INK),
        ball(24.5, 19.5),
    ],
    hide: () => [
        shape("M0 0h32v32H0", "#171340") + disc(16, 18, 11, "#352c74"),
        ...[11, 21].map((x) => disc(x, 17, 3.8, "#ffe14d") + disc(x + 1, 17.5, 1.7, "#171340")),
    ],
    split: () => [
        stroke("M8.5 8.5l15 15m0-15-15 15", 1.6, INK),
        ball(5, 5) + ball(27, 5) + ball(5, 27) + ball(27, 27) + brute(16, 17, 0.62),
    ],
};

const fir = (x: number, y: number, scale: number, colour: string): string =>
    placed(shape("M0-10 5-3H3l4 6H1.2v3h-2.4V3H-7l4-6h-2z", colour), x, y, scale);

/** The colour of its sky, and what stands before that. */
const LANDS: Record<Land, () => [string, ...string[]]> = {
    orchard: () => [
        "#8fd9ff",
        shape("M0 25q16-6 32 0v7H0", "#47bd66") + stroke("M16 16v10", 3.4, "#7d5a48") + disc(16, 12, 9, "#2fa866"),
        ball(12, 10, 2) + ball(20, 9, 2) + ball(17, 15.5, 2),
    ],
    beach: () => [
        "#8be4f7",
        disc(25, 7, 4, "#ffe14d") + shape("M0 18h32v14H0", "#1f9be0") + shape("M0 22q18-1 32 7v3H0", "#ffdc9a"),
        stroke("M9 26q-1-9 3-16", 2.4, "#8a5426"),
        stroke("M12 10Q7 5 3 11m9-1q5-4 9 2m-9-2Q11 4 7 4m5 6q2-6 6-6", 2.6, "#1c9450"),
    ],
    kitchen: () => [
        "#5dbdb4",
        shape("M0 25h32v7H0", "#e9826c") + shape("M9.5 14h13v12h-13", "#fff"),
        disc(9, 13, 5, "#fff") + disc(16, 9.5, 6, "#fff") + disc(23, 13, 5, "#fff"),
        stroke("M10 22h12M13 16v3m6-3v3", 1.2, "#b9b3d6"),
    ],
    forest: () => [
        "#f5b98a",
        shape("M0 26h32v6H0", "#1f5a5c") + fir(6, 20, 1.1, "#2f7f6c") + fir(26, 20, 1.1, "#2f7f6c"),
        fir(16, 19, 1.55, "#17494f"),
    ],
    snow: () => [
        "#6f9fea",
        shape("M0 26q16-5 32 0v6H0", "#dce9ff") + disc(16, 22, 7, "#fff") + disc(16, 11, 5, "#fff"),
        stroke("M14 10h0m4 0h0M16 20h0m0 4h0", 1.6, INK) + stroke("M12.5 15.5h7", 2, RED),
        stroke("M5 6h0m22 2h0M4 16h0m24 1h0", 2.4, "#fff"),
    ],
    space: () => [
        "#1f2380",
        disc(16, 17, 7.5, "#ffa23a") + stroke("M9 16C-2 23 6 25 17 20.5S33 9 22 12", 2, "#ffe9a8"),
        star(6, 6, 0.5, "#fff") + star(26, 27, 0.45, "#fff") + disc(24, 4, 1, "#fff"),
    ],
};

export const drawGoal = (name: GoalKind): string => tile(MINT, ...GOALS[name]());
export const drawTrick = (name: BossTrick): string => tile(LILAC, ...TRICKS[name]());
export const drawLand = (name: Land): string => tile(...LANDS[name]());
