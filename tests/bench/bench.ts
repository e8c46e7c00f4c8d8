import { setTimeout as sleep } from "node:timers/promises";
import { test as base } from "../browser/arcade.ts";
import { installProbe } from "../probe.ts";

export { sleep };
export const GAMES = ["catch", "flap", "world"];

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
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** A row of docs/performance.md. */
export function report(...cells) {
    console.log(`| ${cells.join(" | ")} |`);
}
