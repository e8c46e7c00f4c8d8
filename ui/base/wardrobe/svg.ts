import { svgUrl } from "../art/pictures.ts";

/** Small shapes, each about ten units across and centred on 0, 0. Both an SVG and a `Path2D` take them. */
export const SHAPES = {
    dot: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    square: "M-4-4h8v8h-8z",
    strip: "M-5-2.2h10v4.4h-10z",
    heart: "M0 5C-9-1-3.5-8 0-2.5 3.5-8 9-1 0 5",
    sparkle: "M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6",
    note: "M0-6q5 1 5 5Q3.5-3 1.5-3v6A3 2.5 0 1 1 0 1z",
    leaf: "M-5 4Q-6-5 5-5 6 4-5 4",
    flower: "M-1.5-2a2.4 2.4 0 1 1 3 0 2.4 2.4 0 1 1 1 2.8A2.4 2.4 0 1 1 0 2.6 2.4 2.4 0 1 1-2.5.8a2.4 2.4 0 1 1 1-2.8",
    flake: "M0-6l1.2 3.9L5.2-3 2.4 0l2.8 3-4-.9L0 6l-1.2-3.9-4 .9 2.8-3-2.8-3 4 .9z",
    butterfly: "M0-1C3-9 10-2 2.5.5 7 4 2 8 0 2-2 8-7 4-2.5.5-10-2-3-9 0-1",
    sweet: "M-3-1a3.2 3.2 0 0 1 6 0l3.5-2v6L3 1a3.2 3.2 0 0 1-6 0l-3.5 2v-6z",
    bolt: "M2-6-4 1h3.5L-2 6l6-7H.5z",
};

export const RAINBOW = ["#ff5a6e", "#ffa23a", "#ffe14d", "#4fd675", "#38a9ff", "#a678ff"];

/** The entry at this index of a list that repeats for ever. */
export function cycle(colours: string[], index: number): string {
    return colours[index % colours.length] ?? "#fff";
}

/** A filled path, with an edge if it is given that colour. */
export function path(outline: string, fill: string, edge = "none", width = 1): string {
    return `<path d='${outline}' fill='${fill}' stroke='${edge}' stroke-width='${width}'/>`;
}

export function line(course: string, colour: string, width = 1): string {
    return path(course, "none", colour, width);
}

export function circle(x: number, y: number, radius: number, fill: string, edge = "none", width = 1): string {
    return `<circle cx='${x}' cy='${y}' r='${radius}' fill='${fill}' stroke='${edge}' stroke-width='${width}'/>`;
}

export function placed(body: string, x: number, y: number, scale = 1, degrees = 0): string {
    return `<g transform='translate(${x} ${y}) rotate(${degrees}) scale(${scale})'>${body}</g>`;
}

/** It and its mirror image. */
export function paired(body: string): string {
    return `${body}<g transform='scale(-1 1)'>${body}</g>`;
}

/** Pieces in a ring, each with its top outwards. `from` turns the ring by that share of the gap between two. */
export function around(count: number, radius: number, piece: (index: number) => string, from = 0): string {
    const turned = (index: number): string =>
        placed(placed(piece(index), 0, -radius), 0, 0, 1, ((index + from) * 360) / count);
    return Array.from({ length: count }, (_, index) => turned(index)).join("");
}

/** Fits a drawing that reaches this far from 0, 0 into an emoji's box, which is 32 units square. */
export function boxed(body: string, reach: number): string {
    return `<g stroke-linejoin='round' stroke-linecap='round'>${placed(body, 16, 16, 16 / reach)}</g>`;
}

/** The address of a drawing that reaches this far from 0, 0. */
export function urlOf(body: string, reach: number): string {
    return svgUrl(boxed(body, reach), 32);
}

/** An id comes from a profile or from another player, so it may be anything, even `constructor`. */
export function lookUp<T>(items: Record<string, T>, id: string | null | undefined): T | undefined {
    return id && Object.keys(items).includes(id) ? items[id] : undefined;
}
