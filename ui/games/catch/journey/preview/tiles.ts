// What the pictograms are drawn with. Each is the inside of an SVG that is 32 across.
import { disc, shape, stroke } from "../../../../base/art/sketch.ts";
import { circle, placed, SHAPES } from "../../../../base/wardrobe/svg.ts";

export const INK = "#33295c";
export const RED = "#f0365a";
export const GOLD = "#ffc21f";
export const SKY = "#d5efff";

/** A drawing on a ground of its own, so that it reads on any button. */
export function tile(colour: string, ...drawing: string[]): string {
    const square = "<rect width='32' height='32' rx='6'/>";
    return `<clipPath id='tile'>${square}</clipPath>
        <g clip-path='url(#tile)' stroke-linejoin='round'><g fill='${colour}'>${square}</g>${drawing.join("")}</g>`;
}

/** It stands for any emoji. */
export function ball(x: number, y: number, radius = 3): string {
    return disc(x, y, radius, RED) + disc(x - radius / 3, y - radius / 3, radius / 4, "#fffc");
}

/** A line with a head at its end. */
export function arrow(course: string, width = 2.2): string {
    const head = shape("M-1-1.7 1.8 0-1 1.7z", INK);
    return `<marker id='head' orient='auto' overflow='visible'>${head}</marker>
        <g marker-end='url(#head)'>${stroke(course, width, INK)}</g>`;
}

export function heart(x: number, y: number, scale: number): string {
    return placed(shape(SHAPES.heart, RED), x, y, scale);
}

export function star(x: number, y: number, scale: number, colour = GOLD): string {
    return placed(shape("M0-6 1.8-2.3 5.8-1.8 2.9 1 3.6 5 0 3.1-3.6 5-2.9 1-5.8-1.8-1.8-2.3z", colour), x, y, scale);
}

/** It stands for any boss. At scale 1 its radius is 10. */
export function brute(x: number, y: number, scale: number): string {
    const crown = shape("M-6-7-7.5-14.5-3-11.5 0-16 3-11.5 7.5-14.5 6-7z", GOLD);
    const eye = (side: number): string => circle(4 * side, -0.5, 1.5, INK, "#fff", 1.6);
    const scowl = stroke("M-7-5l5 2.2M7-5 2-2.8M-3.5 6q3.5-3 7 0", 1.6, INK);
    return placed(crown + disc(0, 0, 10, "#9b5de5") + eye(-1) + eye(1) + scowl, x, y, scale);
}
