import { setTimeout as sleep } from "node:timers/promises";
import { test as base } from "../browser/arcade.ts";
import { installProbe } from "../probe.ts";

export { sleep };
export const GAMES = ["catch", "flap", "world"];

const TAUGHT = ["catch", "catch-rush", "catch-journey", "flap", "flap-trek", "world", "world-party"];
/** Of a player who needs no advice, and whose home has the records. */
export const PROFILE = {
    version: 1,
    goals: { stars: 3 },
    games: Object.fromEntries(TAUGHT.map((key) => [key, { taught: true }])),
};

/** For a quick look, `LENGTH` sets the seconds for which each scene is measured, and `SCENES` the most scenes. */
export const LENGTH = process.env.LENGTH && Number(process.env.LENGTH);
export const few = (scenes) => scenes.slice(0, Number(process.env.SCENES ?? Infinity));

export const test = base.extend({
    context: async ({ context }, use) => {
        await context.addInitScript(installProbe);
        await use(context);
    },
});

export const percentile = (values, percent) =>
    values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
export const median = (values) => percentile(values, 50);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
/** These make the mean or the sum of one figure from a list of sets of figures. */
export const average = (figure) => (list) => mean(list.map((figures) => figures[figure]));
export const total = (figure) => (list) => sum(list.map((figures) => figures[figure]));
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** A row of docs/performance.md. */
export function report(...cells) {
    console.log(`| ${cells.join(" | ")} |`);
}
