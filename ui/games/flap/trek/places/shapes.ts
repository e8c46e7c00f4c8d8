/** Outlines for scenery, as SVG paths in thousandths of the world's height. The ground is at y = 0, and up is minus. */

import { box, circle } from "../../strips.ts";

export type Spot = [x: number, y: number, size: number];
type Shape = (...spot: Spot) => string;

export function each(shape: Shape, ...spots: Spot[]): string {
    return spots.map((spot) => shape(...spot)).join("");
}

/** From 0 to 1, and always the same for the same arguments. */
export function noise(index: number, salt: number): number {
    const wave = 43_758.5453 * Math.sin(12.9898 * index + 78.233 * salt);
    return wave - Math.floor(wave);
}

/** So many of a shape, strewn across a tile between two heights. */
export function strew(count: number, width: number, top: number, bottom: number, shape: Shape, size: number): string {
    const one = (_: unknown, at: number): string =>
        shape(
            ((at + noise(at, top)) * width) / count,
            top + noise(at, bottom + 1) * (bottom - top),
            size * (0.6 + 0.4 * noise(at, size)),
        );
    return Array.from({ length: count }, one).join("");
}

/** A rolling skyline through evenly spaced heights, which joins up with itself. It is filled to `base`. */
export function hills(width: number, heights: number[], base = 2): string {
    const step = width / heights.length;
    const curves = heights.map((from, at) => {
        const to = heights[(at + 1) % heights.length] ?? 0;
        return `C${(at + 0.5) * step} ${-from} ${(at + 0.5) * step} ${-to} ${(at + 1) * step} ${-to}`;
    });
    return `M-1 ${base}V${-(heights[0] ?? 0)}H0${curves.join("")}h1V${base}z`;
}

/** The same, with straight edges. */
export function crags(width: number, heights: number[], base = 2): string {
    const corners = [...heights, heights[0] ?? 0].map((height, at) => `L${(at * width) / heights.length} ${-height}`);
    return `M-1 ${base}V${-(heights[0] ?? 0)}${corners.join("")}h1V${base}z`;
}

/** Draws a path whose lengths are all relative, at a hundredth of `size` to the unit. It must have no arcs. */
const figure =
    (path: string) =>
    (x: number, y: number, size: number): string =>
        `M${x} ${y}${path.replace(/-?[\d.]+/g, (length) => ` ${(Number(length) * size) / 100}`)}`;

export const oval = (x: number, y: number, radius: number): string =>
    `M${x - radius} ${y}a${radius} ${0.32 * radius} 0 1 0 ${2 * radius} 0a${radius} ${0.32 * radius} 0 1 0 ${-2 * radius} 0`;
export const dash = (x: number, y: number, length: number): string => box(x, y, length, 4);
export const trunk = (x: number, y: number, height: number): string =>
    box(x - 0.05 * height, y - 0.5 * height, 0.1 * height, 0.6 * height);
export const crown = (x: number, y: number, height: number): string =>
    each(
        circle,
        [x, y - 0.74 * height, 0.26 * height],
        [x - 0.2 * height, y - 0.52 * height, 0.21 * height],
        [x + 0.2 * height, y - 0.52 * height, 0.21 * height],
    );

export const pine = figure("m-30 0l17-32h-10l14-30h-8l17-38 17 38h-8l14 30h-10l17 32z");
export const pineSnow = figure("m0-100l13 29-8-4-5 7-5-7-8 4z");
export const peak = figure("m-95 0l60-62 10 6 25-44 34 48 9-5 52 57z");
export const peakShade = figure("m0-100l34 48 9-5 52 57h-75l-14-40 6-24z");
export const peakSnow = figure("m0-100l25 35-12-4-5 12-9-13-11 9-7-5z");
export const mesa = figure("m-85 0l28-38 7-58 6-4h72l7 5 6 55 34 40z");
export const mesaStripes = figure("m-51-86h87l1 7h-89zm-3 24h93l1 5h-95z");
export const cactus = figure(
    "m-8 4v-40q-24 0-24-20v-16q6-10 12 0v14q0 10 12 10v-44q8-16 16 0v32q12 0 12-10v-12q6-10 12 0v14q0 20-24 20v52z",
);
export const sail = figure("m0-16v-84q44 40 50 84zm-7 0h-32q10-36 32-62z");
export const hull = figure("m-46-10h100l-18 20h-66z");
export const tower = figure("m-20 4l8-76 12-14 12 14 8 76z");
export const vanes = figure("m0-72l-40-44 12-10zl44-40 10 12zl40 44-12 10zl-44 40-10-12z");
export const crystal = figure(
    "m-12 6l-6-76 18-30 18 30-6 76zm-4 0l-30-34-2-26 24 12 14 48zm26 0l12-40 22-14-2 24-22 30z",
);
export const facet = figure("m0 6v-106l18 30-6 76z");
export const stem = figure("m-9 4l3-60h12l3 60z");
export const cap = figure("m-42-52q6-48 42-48t42 48q-42 12-84 0z");
export const volcano = figure("m-125 0q78-34 102-100q23 9 46 0q24 66 102 100z");
export const lava = figure("m-23-100q23 9 46 0l8 19q-9 4-12-4-1 26-8 27t-6-24q-6 12-11 2-3 20-9 14t-3-17l-12 1z");
export const palm = figure("m-5 4q-2-46 10-80l5 1q-8 36-4 79z");
export const fronds = figure(
    "m8-76q-22-22-52 6 26-10 52-6q-10-30-42-26 26 8 42 26q8-32 40-28-26 8-40 28q30-16 52 12-26-14-52-12q26 4 28 34-10-22-28-34q-28 4-32 32 12-20 32-32z",
);
export const fern = figure(
    "m0 4q-54-20-62-66 44 14 62 66q-30-54-14-104 26 44 14 104q4-60 42-88 2 52-42 88q28-40 70-42-20 40-70 42z",
);
export const tuft = figure("m-50 0l-10-60 36 36 20-76 24 76 36-40-8 64z");
