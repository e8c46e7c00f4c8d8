import { circle, line, lookUp, path, placed, SHAPES } from "./svg.ts";

const INK = "#4a2a3c";
const GOLD = "#ffcf3f";

const part = (outline: string, fill: string): string => path(outline, fill, INK, 3);
const ball = (x: number, y: number, radius: number, fill: string): string => circle(x, y, radius, fill, INK, 3);
const sparkle = (x: number, y: number, scale: number): string => placed(path(SHAPES.sparkle, GOLD), x, y, scale);

/** What Pip may wear, in Pip's own square of 120 units. The head's top is at 60, 25, and the face begins at 42. */
const HATS: Record<string, string> = {
    "hat-party":
        part("M42 33 68 7l12 30q-20 5-38-4", "#ff5c93") +
        line("M53 25q10 6 21 4M61 17q4 3 9 3", "#fff", 3.5) +
        ball(68, 7, 5, "#38c9ff"),
    "hat-straw":
        part("M10 36q50-22 100 0-50 14-100 0", "#f3c877") +
        part("M36 31C36 0 84 0 84 31q-24 7-48 0", "#ffe0a0") +
        part("M37 23q23 7 46 0l1 8q-24 7-48 0z", "#f8312f"),
    "hat-bobble":
        part("M28 37C28 5 92 5 92 37z", "#38a9ff") +
        line("m40 25 7-4 7 4 6-4 6 4 7-4 7 4", "#fff", 3) +
        part("M26 33q34-10 68 0l2 10q-36-9-72 0z", "#fff") +
        ball(60, 9, 7, "#ff5a6e"),
    "hat-chef":
        part("M39 26C18 24 26 1 45 8 51 0 69 0 75 8c19-7 27 16 6 18v12q-21-6-42 0z", "#fff") +
        line("M42 29q18-5 36 0M51 22l-2-7M69 22l2-7", "#c9cfe6", 2.6),
    "hat-pirate":
        part("M14 36q0-17 18-15C38-3 82-3 88 21q18-2 18 15-46 6-92 0", "#39405e") +
        line("M20 33q40 4 80 0", GOLD, 2.4) +
        line("m51 27 18-8m0 8-18-8", "#fff", 3) +
        placed(path(SHAPES.heart, "#fff"), 60, 14, 1.1),
    "hat-headphones":
        line("M19 60C14 8 106 8 101 60", INK, 12) +
        line("M19 60C14 8 106 8 101 60", "#a678ff", 6) +
        part("M24 45C4 44 4 76 24 75z", "#ff5c93") +
        part("M96 45c20-1 20 31 0 30z", "#ff5c93"),
    "hat-wizard":
        part("M14 36q46-18 92 0-46 12-92 0", "#4a2fc0") +
        part("M38 31C46 6 62-2 92 6 76 10 78 20 82 31q-22 6-44 0", "#6a4cf0") +
        sparkle(58, 22, 1.3) +
        sparkle(70, 12, 0.7),
    "hat-crown":
        part("M36 36 29 10l18 11L60 5l13 16 18-11-7 26q-24-5-48 0", "#ff9d2e") +
        line("M39 30q21-4 42 0", "#fff3b8", 2.6) +
        ball(29, 10, 4, "#38c9ff") +
        ball(60, 6, 4, "#ff5c93") +
        ball(91, 10, 4, "#38c9ff"),
};

/** Nothing for the first item, which is Pip's own sprout. */
export function hatOf(id: string): string {
    return lookUp(HATS, id) ?? "";
}
