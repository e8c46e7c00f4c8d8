import { pointing } from "../../geometry.ts";
import { boxAt } from "../../stage/box.ts";
import type { Decal } from "../../stage/brush.ts";
import { adorn, ONE_TILE, strew, type Theme } from "./theme.ts";

const TEETH = 8;

/** By its colour. */
const COG: Decal<string> = {
    reach: () => [1.05, 1.05],
    paint(brush, colour) {
        for (let tooth = 0; tooth < TEETH; tooth++) {
            const at = pointing({ x: 0, y: 0 }, (2 * Math.PI * tooth) / TEETH);
            brush.polygon(colour, at(0.6, -0.24), at(1, -0.14), at(1, 0.14), at(0.6, 0.24));
        }
        brush.ring(colour, 0.48, 0, 0, 0.52);
    },
};

/** The steel floor of a sweet factory. */
export const FACTORY: Theme = {
    emoji: "🍭",
    hint: "beltsHint",
    day: {
        outside: "#9468ec",
        patch: "#ad88f7",
        floor: ["#f4efff", "#e7dffb"],
        cliff: "#5b49a0",
        rail: "#ffcf3f",
        railSide: "#b9770a",
        stud: "#33295c",
    },
    night: {
        outside: "#261a58",
        patch: "#372878",
        floor: ["#7a70b4", "#7167ab"],
        cliff: "#1d1546",
        rail: "#e8b62f",
        railSide: "#7d5210",
        stud: "#211c52",
    },
    marks: {
        reach: ONE_TILE,
        paint(brush) {
            brush.fill("#33295c1c", boxAt(-0.5, 0.46, 1, 0.04));
            brush.fill("#33295c1c", boxAt(0.46, -0.5, 0.04, 0.96));
            for (const x of [-0.36, 0.32]) for (const y of [-0.36, 0.32]) brush.oval("#33295c30", x, y, 0.035);
        },
    },
    splash: "🍬",
    paintBelow(brush, { patch }) {
        strew(brush, 2.2, 1.1, ({ x, y }) => brush.decal(COG, patch, x, y));
    },
    paintAround(brush, floor) {
        adorn(brush, floor, 1.9, [
            ["🍭", 2.2],
            ["🧁", 1.5],
            ["🍩", 1.1],
            ["🍬", 0.8],
        ]);
    },
};
