import { adorn, ONE_TILE, strew, type Theme } from "./theme.ts";

/** A frozen pond. Its plain tiles are snow. */
export const RINK: Theme = {
    emoji: "⛸️",
    hint: "iceHint",
    day: {
        outside: "#b9cdf7",
        patch: "#dfeaff",
        floor: ["#fbfdff", "#f1f6ff"],
        cliff: "#5aa6dc",
        rail: "#4f7df0",
        railSide: "#2c47ad",
        stud: "#fff",
    },
    night: {
        outside: "#303873",
        patch: "#4a5599",
        floor: ["#8791cc", "#7f89c5"],
        cliff: "#243a78",
        rail: "#8f7bff",
        railSide: "#4634a6",
        stud: "#aefcff",
    },
    marks: {
        reach: ONE_TILE,
        paint(brush, variant) {
            for (const [x, y] of [
                [0.1 * variant - 0.25, -0.2],
                [0.22 - 0.12 * variant, 0.2],
            ] as const)
                brush.ring("#5a86c838", 0.04, x, y, 0.14, 0.07, [0.3, 2.8]);
        },
    },
    splash: "❄️",
    paintBelow(brush, { patch, outside }) {
        strew(brush, 2.2, 1.8, ({ x, y }, luck) => {
            brush.oval(patch, x, y, 0.7 + luck, 0.3 + 0.3 * luck);
            brush.oval(outside, x + 0.15, y + 0.26, 0.7 + luck, 0.3 + 0.3 * luck);
        });
    },
    paintAround(brush, floor) {
        adorn(brush, floor, 1.8, [
            ["🌲", 2.7],
            ["🌲", 2.1],
            ["⛄", 1.5],
            ["🐧", 1],
            ["❄️", 0.6],
        ]);
    },
};
