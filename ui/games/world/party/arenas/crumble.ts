import { boxAt } from "../../stage/box.ts";
import type { Decal } from "../../stage/brush.ts";
import { adorn, ONE_TILE, strew, type Theme } from "./theme.ts";

const BUBBLES: Decal<null> = {
    reach: () => [0.4, 0.25],
    paint(brush) {
        brush.ring("#ffe45c", 0.06, -0.12, 0, 0.17, 0.12);
        brush.oval("#ffe45c", 0.24, 0.1, 0.08, 0.06);
    },
};
/** By the size of the volcano on it. */
const CRUST: Decal<number> = {
    reach: (size) => [0.66 * size, 0.22 * size],
    paint(brush, size) {
        brush.oval("#ffd23f", 0, 0, 0.65 * size, 0.21 * size);
        brush.oval("#5c3345", 0, 0, 0.58 * size, 0.16 * size);
    },
};

/** Flagstones on a lake of lava. */
export const VOLCANO: Theme = {
    emoji: "🌋",
    hint: "crumbleHint",
    day: {
        outside: "#f8502a",
        patch: "#ff8f2b",
        floor: ["#ece2df", "#ded2d3"],
        cliff: "#67405a",
        rail: "#86667e",
        railSide: "#4b2f48",
        stud: "#ffd23f",
    },
    night: {
        outside: "#a81e2c",
        patch: "#e04a1e",
        floor: ["#82739b", "#786992"],
        cliff: "#35203f",
        rail: "#57436b",
        railSide: "#2a1a38",
        stud: "#ffb03a",
    },
    marks: {
        reach: ONE_TILE,
        paint(brush, variant) {
            brush.fill("#4b2f4838", boxAt(-0.5, 0.44, 1, 0.06));
            brush.fill("#4b2f4838", boxAt(0.45, -0.5, 0.05, 0.94));
            brush.fill("#ffffff40", boxAt(-0.5, -0.5, 0.95, 0.05));
            if (variant > 1) brush.oval("#4b2f481c", 0.35 * variant - 0.9, 0.65 - 0.25 * variant, 0.1, 0.06);
        },
    },
    splash: "🔥",
    paintBelow(brush, { patch }) {
        strew(brush, 1.7, 1.4, ({ x, y }, luck) => {
            brush.oval(patch, x, y, 0.5 + 0.6 * luck, 0.28 + 0.2 * luck);
            brush.oval(patch, x + 0.45, y + 0.25, 0.5, 0.24);
            brush.decal(BUBBLES, null, x, y);
        });
    },
    paintAround(brush, floor) {
        adorn(
            brush,
            floor,
            2.5,
            [
                ["🌋", 2.4],
                ["🌋", 1.7],
                ["🪨", 1.1],
                ["🔥", 0.8],
            ],
            CRUST,
        );
    },
};
