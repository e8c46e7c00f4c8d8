import { boxAt } from "../../stage/box.ts";
import type { Decal } from "../../stage/brush.ts";
import { adorn, ONE_TILE, strew, type Theme } from "./theme.ts";

/** By the size of the palm on it. */
const ISLET: Decal<number> = {
    reach: (size) => [0.55 * size, 0.25 * size],
    paint(brush, size) {
        brush.oval("#ffffff70", 0, 0.03 * size, 0.54 * size, 0.21 * size);
        brush.oval(brush.isNight ? "#77709f" : "#ffe9a8", 0, 0, 0.45 * size, 0.16 * size);
    },
};
const WAVE: Decal<null> = {
    reach: () => [0.4, 0.2],
    paint(brush) {
        for (const x of [-0.16, 0.16]) brush.ring("#ffffff90", 0.055, x, -0.05, 0.16, 0.13, [0.1, 3]);
    },
};

/** A wooden jetty in a lagoon. */
export const JETTY: Theme = {
    emoji: "🌊",
    hint: "ledgesHint",
    day: {
        outside: "#17b2e0",
        patch: "#34c6e8",
        floor: ["#fbdca4", "#f5d196"],
        cliff: "#9a5f30",
        rail: "#c9823f",
        railSide: "#7c4720",
        stud: "#ffe9bd",
    },
    night: {
        outside: "#0f2a66",
        patch: "#163a7d",
        floor: ["#977a94", "#8d718d"],
        cliff: "#402f55",
        rail: "#8a5a6e",
        railSide: "#402a48",
        stud: "#ffe98a",
    },
    marks: {
        reach: ONE_TILE,
        paint(brush, variant) {
            for (const y of [-0.5, 0]) brush.fill("#6b3a1638", boxAt(-0.5, y, 1, 0.04));
            const [joint, y] = [variant % 2 ? -0.2 : 0.2, variant < 2 ? -0.5 : 0];
            brush.fill("#6b3a1638", boxAt(joint, y, 0.04, 0.5));
            for (const down of [0.16, 0.38]) brush.oval("#6b3a1655", joint + 0.13, y + down, 0.028);
        },
    },
    splash: "💧",
    paintBelow(brush, { patch }) {
        strew(brush, 2.3, 1.7, ({ x, y }, luck) => brush.oval(patch, x, y, 0.7 + luck, 0.3 + 0.4 * luck));
        strew(brush, 1.05, 0.5, ({ x, y }) => brush.decal(WAVE, null, x, y));
    },
    paintAround(brush, floor) {
        adorn(
            brush,
            floor,
            2.3,
            [
                ["🌴", 2.5],
                ["🌴", 1.9],
                ["⛵", 1.4],
                ["🐠", 0.8],
            ],
            ISLET,
        );
    },
};
