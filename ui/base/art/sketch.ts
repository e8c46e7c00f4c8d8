import { drawingOf } from "./pictures.ts";

/**
 * A poster is a picture of a mode's play, as the inside of an SVG. It is 100 high, and runs from -120 to 120 across.
 * A narrow button shows only what is between -55 and 55.
 */
export const POSTER_BOX = "-120 0 240 100";

export const shape = (outline: string, fill: string): string => `<path d='${outline}' fill='${fill}'/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
    `<circle cx='${x}' cy='${y}' r='${radius}' fill='${fill}'/>`;

/** With round ends, so `h0` makes a dot. */
export const stroke = (line: string, width: number, colour: string): string =>
    `<path d='${line}' fill='none' stroke='${colour}' stroke-width='${width}' stroke-linecap='round'/>`;

/** By its centre. A negative size mirrors it. */
export function emoji(character: string, x: number, y: number, size: number, tilt = 0): string {
    const place = `translate(${x} ${y}) rotate(${tilt}) scale(${size / 32} ${Math.abs(size) / 32}) translate(-16 -16)`;
    return `<g transform='${place}'>${drawingOf(character)}</g>`;
}

export function cloud(x: number, y: number): string {
    return stroke(`M${x - 14} ${y}h28M${x - 3} ${y - 6}h6`, 12, "#fffc");
}
