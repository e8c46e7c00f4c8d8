import { boxed, circle, line, paired, path, placed, SHAPES } from "./svg.ts";

export type Outfit = Record<"hat" | "top" | "legs" | "shoe", string>;

const SHIRT = "M-5-13Q0-10 5-13l10 6-3 7-3.5-1.5V13h-17V-1.5L-12 0l-3-7z";
const ROBE = "M-5-13Q0-10 5-13l10 8-4 6-3-2 3 16h-22l3-16-3 2-4-6z";
const TROUSERS = "M-8-14H8l2 28H2L0-4l-2 18h-8z";
const BOOT = "M-10-8H1v6Q13-1 13 8h-23z";
const GOLD = "#ffcf3f";
const DARK = "#39405e";

/** Each part is drawn from -16 to 16, facing right. A hat's brim is at 8, and `trim` is drawn on the top. */
function outfit(colour: string, trousers: string, boots: string, hat: string, trim: string, cut = SHIRT): Outfit {
    return {
        hat: boxed(hat, 16),
        top: boxed(path(cut, colour) + trim, 16),
        legs: boxed(path(TROUSERS, trousers), 16),
        shoe: boxed(path(BOOT, boots) + line("M-9 7.5h21", "#0004", 2), 16),
    };
}

const belt = (colour: string, buckle = GOLD): string =>
    path("M-8.5 6h17v4h-17z", colour) + path("M-2.5 5.5h5v5h-5z", buckle);
const stripes = (colour: string): string => path("M-8.5-3h17v3h-17zM-8.5 3h17v3h-17zM-8.5 9h17v3h-17z", colour);
const sparkle = (x: number, y: number, scale: number): string => placed(path(SHAPES.sparkle, GOLD), x, y, scale);

/** None looks like a garment that can be picked up, so that one of those still shows as news. */
export const OUTFITS: Record<string, Outfit> = {
    "outfit-pirate": outfit(
        "#fff",
        DARK,
        "#8a5a3a",
        path("M-15 9q-1-8 5-8 2-11 10-11T10 1q6 0 5 8Q0 5-15 9", DARK, GOLD, 1.4) +
            line("M-4 4l8-4M4 4l-8-4", "#fff", 1.3) +
            circle(0, -3.5, 3, "#fff") +
            paired(circle(1.2, -3.6, 0.8, DARK)),
        stripes("#f8312f") + paired(path("M5-13l4 2.4V9H6z", DARK)),
    ),
    "outfit-chef": outfit(
        "#fff",
        "#7d86a8",
        DARK,
        paired(circle(7, -5, 6.5, "#fff")) +
            circle(0, -8, 7, "#fff") +
            path("M-10-3h20V9h-20z", "#fff") +
            line("M-9 4H9M-4 1v-5M4 1v-5", "#c9cfe6", 1.3),
        path("M-6-11H6L1-4l3 4h-8l3-4z", "#f8312f") + paired(circle(3.5, 4, 1.2, DARK) + circle(3.5, 9, 1.2, DARK)),
    ),
    "outfit-wizard": outfit(
        "#6a4cf0",
        "#4a2fc0",
        GOLD,
        path("M-9 6Q-6-8-9-15 4-13 9 6z", "#6a4cf0") +
            path("M-16 8Q0 0 16 8 0 12-16 8", "#4a2fc0") +
            sparkle(0, -1, 0.7) +
            sparkle(-4, -9, 0.35),
        line("M-10 14h20", GOLD, 2) + sparkle(-3, 0, 0.55) + sparkle(4, 7, 0.45),
        ROBE,
    ),
    "outfit-viking": outfit(
        "#a56953",
        "#2f7f6a",
        "#e8d9c0",
        paired(path("M8 6Q19 3 13-12 13-2 6-1z", "#fff4dc")) +
            path("M-11 7a11 12 0 0 1 22 0z", "#aab4cc") +
            path("M-12 5h24v5h-24zM-1.5-5h3V5h-3z", "#d3883e"),
        path("M-12-9q12-6 24 0-1 6-5 4-2 5-7 2-5 3-7-2-4 2-5-4", "#fff4dc") + belt("#533566"),
    ),
    "outfit-ninja": outfit(
        DARK,
        DARK,
        "#f8312f",
        path("M-14 12a14 15 0 0 1 28 0z", DARK) +
            path("M-13.5 5h27l1 5h-29zM-11 6l-5-8 4-1 3 8z", "#f8312f") +
            path("M-3 4.5h9v6h-9z", "#dfe5f5"),
        line("M-5-11 3 5M5-11 0-2", "#7d86a8", 1.5) +
            belt("#f8312f", "#f8312f") +
            line("M0 9l-3 5M0 9l3 5", "#f8312f", 2),
    ),
    "outfit-dino": outfit(
        "#35c46a",
        "#1f9e55",
        "#ff8a2a",
        path("M-15 6l-1-9 6 1 0-9 6 4 3-8 4 9z", "#ff8a2a") +
            path("M-14 11C-15-8 6-9 9-1q7 0 7 9z", "#35c46a") +
            path("M-3 9.5l2.5 4 2.5-4.5 3 4 2.5-4.5 3 4L14 8z", "#fff") +
            circle(3, -1, 3, "#fff") +
            circle(4, -1, 1.5, DARK),
        path("M-8 5q-5 3-8-2 0 11 9 10z", "#35c46a") + path("M-4 13V0a5 6 0 0 1 10 0v13z", "#e2f7a6"),
    ),
    "outfit-knight": outfit(
        "#c3cce0",
        "#8d9bc4",
        "#c3cce0",
        path("M1-3C3-17-13-17-14-5q5-5 11 3z", "#f8312f") +
            path("M-14 13C-15-10 15-10 14 13l-3-4h-22z", "#c3cce0") +
            path("M-11 2Q2-2 15 3l-2 6h-24z", "#8d9bc4") +
            line("M-1 3v4M3.5 3v4M8 3.5V7", DARK, 1.5),
        path("M-6-8H6V5Q4 11 0 13-4 11-6 5z", "#2f6fe8") + line("M0-5V9M-3.5 0h7", GOLD, 2.2),
    ),
    "outfit-astronaut": outfit(
        "#fff",
        "#dfe5f5",
        "#ff8a2a",
        line("M-7 0l-3-10", "#aab4cc", 1.5) +
            circle(-10, -11, 2.5, "#f8312f") +
            path("M-15 15C-17-10 17-10 15 15l-4-5h-22z", "#fff") +
            path("M-8 8Q-7 0 2 0t10 8z", "#38a9ff") +
            line("M3 2.5q4 .5 5 3", "#fff", 1.3),
        path("M-5.5-3h11v8h-11z", "#8d9bc4") +
            circle(-2.5, 1, 1.6, "#f8312f") +
            circle(2.5, 1, 1.6, "#3dff8a") +
            line("M-7.5 10h15", "#ff8a2a", 2.2),
    ),
    "outfit-hero": outfit(
        "#2f6fe8",
        "#2f6fe8",
        "#f8312f",
        paired(path("M10 8Q17 5 16-7 14-3 12-3q1-2 0-4-1 6-5 8z", GOLD)) +
            path("M-13 12a13 14 0 0 1 26 0L0 8z", "#f8312f") +
            placed(path(SHAPES.bolt, GOLD), 1, 3, 0.75),
        path("M-5-13Q-16-4-16 14l7.5-3V-6z", "#f8312f") +
            line("M-5-12Q0-9 5-12", "#f8312f", 2.5) +
            path("M-5-7H6l1.5 3L.5 5-6.5-4z", GOLD) +
            placed(path(SHAPES.bolt, "#f8312f"), 0.5, -2, 0.65) +
            belt("#f8312f"),
    ),
    "outfit-footballer": outfit(
        "#fff",
        "#1f9e55",
        GOLD,
        path("M-12 8q-4-8 1-10 0-6 6-5 3-5 8-1 6-2 7 4 6 2 2 12z", "#8a5a3a") +
            path("M-13 6Q0 1 13 6v5Q0 6-13 11z", "#fff") +
            line("M-12.5 8.5Q0 3.5 12.5 8.5", "#1f9e55", 1.6),
        paired(path("M5-13l10 6-3 7-3.5-1.5V13H6z", "#1f9e55")) +
            line("M-4-12 0-8l4-4", "#1f9e55", 1.6) +
            line("M-3-2h6l-4 10", DARK, 2.4),
    ),
    "outfit-racer": outfit(
        "#f8312f",
        "#f8312f",
        DARK,
        path("M-15 15C-17-12 17-12 14 12l-3-3h-21z", "#f8312f") +
            line("M-11 3Q-5-5 5-3", "#fff", 3) +
            line("M-14 7h12", DARK, 3) +
            circle(1, 6, 4, "#8fe3ff", DARK, 1.6) +
            circle(9.5, 6, 4, "#8fe3ff", DARK, 1.6),
        path("M-8.5-4h17v8.5h-17z", "#fff") +
            path("M-8.5-4h4.25v8.5H0V-4h4.25v8.5H8.5V.25h-17z", DARK) +
            line("M-7.5 10h15", GOLD, 2.2),
    ),
};
