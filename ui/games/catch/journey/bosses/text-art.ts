// The same bosses, states and signs for the ASCII look, in nothing but letters.

import type { Arms, Character, Expression, Pose } from "./character.ts";
import { GOLD, oval, RED, tint } from "./ink.ts";
import type { Aura, Sign } from "./signs.ts";

const DARK = "#1b144a";
const [COLUMNS, LETTER, ROW] = [11, 16, 24];

/** The left eye, the right eye, and the mouth. */
const FACES: Record<Expression, string> = {
    smug: "oo._/",
    sly: "oo\\w/",
    fierce: "><###",
    roar: "><(O)",
    dazed: "@@~U~",
    waking: "@O o ",
    hit: "**<O>",
    taunt: "-o\\U/",
    munch: "^^(w)",
    beaten: "XX-U-",
};
/** What its arms add at the left and the right, and to which row. */
const ARMS: Record<Arms, [string, string, number] | undefined> = {
    rest: undefined,
    guard: ["[", "]", 3],
    raised: ["\\", "/", 2],
    limp: ["/", "\\", 5],
};

function letters(text: string, x: number, y: number, colour: string, size = 27): string {
    const escaped = text.replaceAll("<", "&lt;").replaceAll(" ", "\u00a0");
    const font = `font-family='monospace' font-weight='bold' font-size='${size}' text-anchor='middle'`;
    const width = `textLength='${(text.length * LETTER * size) / 27}' lengthAdjust='spacingAndGlyphs'`;
    const paint = `fill='${colour}' stroke='${DARK}' stroke-width='${size / 5}' paint-order='stroke'`;
    return `<text x='${x}' y='${y + size / 3}' ${font} ${width} ${paint}>${escaped}</text>`;
}

/** It stands on a dark disc, which is its hit circle. */
export function textFigure({ text }: Character, { expression, arms, wear, isApart }: Pose): string {
    const face = FACES[expression];
    const features: Record<string, string | undefined> = { L: face[0], R: face[1], MMM: face.slice(2) };
    const [left = " ", right = " ", armRow = -1] = ARMS[arms] ?? [];
    const row = (marked: string, index: number): [string, string] => {
        const y = (index - 3) * ROW;
        let bright = "";
        const own = marked.padEnd(COLUMNS).replace(/[LR123]|MMM/g, (mark, at: number) => {
            const [x, feature] = [(at + (mark.length - COLUMNS) / 2) * LETTER, features[mark]];
            if (feature) bright += letters(feature, x, y - 2, "#fff", mark === "MMM" ? 32 : 46);
            else if (Number(mark) <= wear) bright += letters("#", x, y, RED, 34);
            return " ".repeat(mark.length);
        });
        const shown = (isApart && index > 4 ? own.replace(/\S/g, ".") : own).slice(0, COLUMNS);
        return [letters(index === armRow ? left + shown + right : shown, 0, y, text.colour), bright];
    };
    const rows = text.rows.split("\n").slice(1).map(row);
    return [tint(oval(0, 0, 100), DARK), ...rows.map(([outline]) => outline), ...rows.map(([, face]) => face)].join("");
}

export function textShadow(): string {
    return letters("O O", 0, -10, GOLD, 64);
}

function ring(letter: string, count: number, colour: string, size: number): string {
    const place = (_: unknown, index: number): string =>
        `<g transform='rotate(${(360 * index) / count})'>${letters(letter, 0, -112, colour, size)}</g>`;
    return Array.from({ length: count }, place).join("");
}

export const TEXT_AURAS: Record<Aura, string> = {
    gold: ring("$", 20, GOLD, 42),
    fading: ring("-", 12, GOLD, 42),
    thorns: ring("A", 18, RED, 52),
    shield: ring("=", 24, "#dbe8ff", 42),
    rage: ring("!", 10, "#ff8a3d", 44),
};

export const TEXT_SIGNS: Record<Sign, string> = {
    shield: letters("[#]", -84, -92, "#dbe8ff", 40),
    keepOff: letters("(X)", -84, -92, "#fff", 44),
    warning: letters("(!)", -84, -92, "#ff8a3d", 44),
    atNight: letters("[#]", -84, -92, "#dbe8ff", 40) + letters("C*=$", 0, 128, GOLD, 44),
    spike: letters("x_x", 84, -104, RED, 40),
    mending: letters("(+)", -84, -92, "#5fd35a", 44),
};

export const TEXT_POINTER = letters("^", 8, 24, "#fff", 80) + letters("|", 8, 38, "#fff", 50);
