// Every boss is drawn around 0, 0, in units of which its hit circle has a radius of 100.

import { line, path } from "../../../../base/wardrobe/svg.ts";

export { around, paired, placed } from "../../../../base/wardrobe/svg.ts";

export const INK = "#3a2140";
export const GOLD = "#ffcf3f";
export const RED = "#ff4767";
const EDGE = 5;

/** A shape with an outline. */
export function solid(outline: string, fill: string, edge = EDGE): string {
    return path(outline, fill, INK, edge);
}

/** A shape without one. */
export function tint(outline: string, fill: string): string {
    return path(outline, fill, "none", 0);
}

export function stroke(course: string, width = EDGE, colour = INK): string {
    return line(course, colour, width);
}

/** A thick line with an outline. */
export function limb(course: string, width: number, colour: string): string {
    return stroke(course, width + 2 * EDGE - 1) + stroke(course, width, colour);
}

/** The outline of an ellipse. */
export function oval(x: number, y: number, across: number, down = across): string {
    return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** A round body that is lit from the top left, as Pip's is. */
export function ball(x: number, y: number, across: number, down: number, [shade, colour, gleam]: Skin): string {
    const shine = `M${x - across * 0.72} ${y - down * 0.36}q${across * 0.1} ${down * -0.26} ${across * 0.36} ${down * -0.4}`;
    const lit = oval(x - across * 0.04, y - down * 0.09, across * 0.91, down * 0.86);
    return solid(oval(x, y, across, down), shade) + tint(lit, colour) + stroke(shine, 7, gleam);
}

/** In the shade, in the light, and where it gleams. */
export type Skin = [string, string, string];

/** The same shapes in one colour, and larger by `spread` on every side. */
export function silhouette(drawing: string, colour: string, spread: number): string {
    return drawing
        .replace(/(fill|stroke)='#\w+'/g, `$1='${colour}'`)
        .replace(/stroke-width='([\d.]+)'/g, (_, width) => `stroke-width='${Number(width) + 2 * spread}'`);
}

export function star(x: number, y: number, size: number, fill = GOLD): string {
    const outline = "M0-10 3-3.6 10-3 4.8 1.8 6.2 9 0 5.4-6.2 9-4.8 1.8-10-3-3-3.6z";
    return `<g transform='translate(${x} ${y}) scale(${size / 10})'>${solid(outline, fill, 35 / size)}</g>`;
}
