import type { Brush } from "../../stage/brush.ts";
import type { Floor } from "./floor.ts";
import { adorn, ONE_TILE, strew, type Theme } from "./theme.ts";

/** None is a seat's colour. */
const FLAGS = ["#ffe14d", "#ff5673", "#4de0d0", "#fff"];

/** A mown lawn at a garden party. */
export const MEADOW: Theme = {
    emoji: "🌻",
    hint: "meadowHint",
    day: {
        outside: "#45b257",
        patch: "#58c25f",
        floor: ["#cdf08f", "#bde87c"],
        cliff: "#7a5233",
        rail: "#ff6b84",
        railSide: "#b8345a",
        stud: "#fff",
    },
    night: {
        outside: "#153a48",
        patch: "#1b4750",
        floor: ["#468580", "#3e7a78"],
        cliff: "#33284a",
        rail: "#d762a8",
        railSide: "#73306f",
        stud: "#ffe98a",
    },
    marks: {
        reach: ONE_TILE,
        paint(brush, variant) {
            const [x, y] = variant === 1 ? [-0.18, 0.22] : [0.2, -0.08];
            if (variant < 2) return;
            for (const lean of [-0.09, 0, 0.09])
                brush.line("#1d7a3533", 0.045, { x: x + lean / 2, y }, { x: x + lean * 1.3, y: y - 0.14 });
            if (variant === 3) brush.oval("#ffffffb0", -0.22, 0.24, 0.055);
        },
    },
    splash: "🌸",
    paintBelow(brush, { patch }) {
        strew(brush, 2.1, 1.6, ({ x, y }, luck) => brush.oval(patch, x, y, 0.6 + luck, 0.5 * luck + 0.2));
    },
    paintAround(brush, floor) {
        adorn(brush, floor, 1.7, [
            ["🌳", 2.7],
            ["🌳", 2.2],
            ["🌲", 2.4],
            ["🌻", 1],
            ["🌷", 0.7],
        ]);
        if (brush.sight.top < -1) paintBunting(brush, floor);
    },
};

function paintBunting(brush: Brush, { columns }: Floor): void {
    const { left, right } = brush.sight;
    const height = (x: number): number => -1.95 + 0.3 * Math.abs(Math.sin((2 * Math.PI * x) / columns));
    for (let flag = Math.floor(2 * left); flag < 2 * right; flag++) {
        const [from, to] = [flag / 2, flag / 2 + 0.5];
        const string = [from, to].map((x) => ({ x, y: height(x) }));
        brush.polygon(FLAGS[flag & 3] ?? "", ...string, {
            x: from + 0.25,
            y: height(from) + 0.45,
        });
        brush.line("#fff", 0.05, ...string);
    }
}
