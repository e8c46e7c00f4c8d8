// Simulated players. They use real input events, and see only what is on the page.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Clock } from "./clock.ts";

/** Makes one move, and lets the time until the next one pass. */
export type Move = () => Promise<void>;
export type Player = (page: Page, clock: Clock) => Move;

interface Point {
    x: number;
    y: number;
}

/** Runs in the page. The emoji that are in sight and clear of any spike, the most valuable first. */
function findTargets(): Point[] {
    const all = Array.from(document.querySelectorAll<HTMLElement>("[data-kind][data-emoji]"), (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const worth = Number(element.style.zIndex) + (element.matches(".newest") ? 1e6 : 0);
        return { x: x + width / 2, y: y + height / 2, width, worth, isBad: element.dataset.kind === "bad" };
    });
    const spikes = all.filter(({ isBad }) => isBad);
    return all
        .filter(({ x, y }) => x > 0 && x < innerWidth && y > 0.18 * innerHeight && y < 0.8 * innerHeight)
        .filter(({ x, y }) => spikes.every((spike) => Math.hypot(spike.x - x, spike.y - y) > spike.width))
        .sort((a, b) => b.worth - a.worth);
}

/** Catches the best emoji at this interval. */
export const catcher =
    (ms: number): Player =>
    (page, clock) =>
    async () => {
        const [target] = await page.evaluate(findTargets);
        if (target) await page.mouse.click(target.x, target.y);
        await clock.pass(ms);
    };

const TREK_SAMPLE = "tests/stored/b9fd219/replays/v2-trek.emojireplay";
const TREK_TICK_MS = 1000 / 75;

/** The sample's seed, and the tick of each flap. Its tape is a count, then a gap and a zero for each flap. */
function readTrek(): { seed: number; flaps: number[] } {
    const file = readFileSync(TREK_SAMPLE);
    const end = file.indexOf("}") + 1;
    const numbers: number[] = [];
    let [value, scale] = [0, 1];
    for (const byte of file.subarray(end + 1, -8)) {
        value += scale * (byte % 128);
        scale *= 128;
        if (byte >= 128) continue;
        numbers.push(value);
        [value, scale] = [0, 1];
    }
    let tick = 0;
    const flaps = numbers.filter((_, at) => at % 2 === 1).map((gap) => (tick += gap));
    return { seed: JSON.parse(file.subarray(9, end).toString()).seed, flaps };
}

export const TREK = readTrek();

/** Makes the flaps of a recorded Trek, each in the middle of its tick. */
export const flier: Player = (page, clock) => {
    const began = clock.now;
    const times = TREK.flaps.map((tick) => began + (tick && Math.round((tick + 0.5) * TREK_TICK_MS)));
    return async () => {
        if (clock.now === times[0]) {
            times.shift();
            await page.keyboard.press("Space");
        }
        await clock.pass(Math.min(200, (times[0] ?? Infinity) - clock.now));
    };
};

const LAPS = "DDDSSSAAWWDDDSAAAASSDDWWWWAAS";

/** Runs about Party's arena, and dashes now and then. */
export const runner: Player = (page, clock) => {
    let step = 0;
    return async () => {
        const key = `Key${LAPS[step++ % LAPS.length]}`;
        await page.keyboard.down(key);
        if (step % 6 === 0) await page.keyboard.press("Space");
        await clock.pass(400);
        await page.keyboard.up(key);
    };
};
