import { around, circle, cycle, line, path, placed, RAINBOW, SHAPES } from "./svg.ts";

/** How far a burst's drawing may reach, which is as far as the first burst's drops. The emoji has a radius of 10. */
export const BURST_REACH = 28;

/** Large pieces in an outer ring, and small ones between them. `twist` turns each by that much more than the last. */
export function spray(shape: string, colours: string[], edge = "#fff", twist = 0, heart = ""): string {
    const piece = (scale: number, first: number) => (index: number) =>
        placed(path(shape, cycle(colours, index + first), edge, 0.7) + heart, 0, 0, scale, index * twist);
    return around(8, 22, piece(0.82, 0)) + around(8, 15, piece(0.45, 1), 0.5);
}

const rocket = (index: number): string =>
    line("M0 9V0", cycle(RAINBOW, index), 1.3) +
    placed(path(SHAPES.sparkle, cycle(RAINBOW, index), "#fff"), 0, -3, 0.5);

/** What a good catch may throw out. Each is mostly empty, so that it hides nothing that is still in the air. */
export const BURSTS: Record<string, string> = {
    "burst-confetti": spray(SHAPES.strip, RAINBOW, "#fff", 50),
    "burst-hearts": spray(SHAPES.heart, ["#ff4f8b", "#ff9ec4"]),
    "burst-flowers": spray(SHAPES.flower, ["#ff9ad5", "#fff", "#c9a6ff"], "#d9569f", 20, circle(0, 0, 1.6, "#ffcf3f")),
    "burst-snow": spray(SHAPES.flake, ["#fff", "#d5f1ff"], "#4f9fe0"),
    "burst-pixels": around(4, 0, (side) =>
        [
            [0, -24, 0.7],
            [0, -16, 0.45],
            [16, -16, 0.7],
            [10, -10, 0.45],
            [9, -21, 0.3],
            [21, -9, 0.3],
        ]
            .map(([x = 0, y = 0, scale], index) =>
                placed(
                    path(SHAPES.square, cycle(["#3dff8a", "#1fd0ff", "#fff"], side + index), "#14506e"),
                    x,
                    y,
                    scale,
                ),
            )
            .join(""),
    ),
    "burst-sweets": spray(
        SHAPES.sweet,
        ["#ff5a6e", "#38c9ff", "#ffa23a", "#8be05a"],
        "#fff",
        35,
        line("M-1-2l2 4", "#fff"),
    ),
    "burst-butterflies": spray(
        SHAPES.butterfly,
        ["#38a9ff", "#ff8a2a", "#e06bff", "#ffe14d"],
        "#fff",
        0,
        line("M0-2v5", "#33295c"),
    ),
    "burst-lightning":
        around(6, 20, () => placed(path(SHAPES.bolt, "#fff", "#18b4f0", 0.9), 0, 0, 1.2)) +
        around(6, 15, () => placed(path(SHAPES.sparkle, "#8feaff"), 0, 0, 0.45), 0.5),
    "burst-fireworks":
        around(12, 21.5, rocket) + around(12, 16, (index) => circle(0, 0, 1, cycle(RAINBOW, index + 3)), 0.5),
};
