// Simulated players. They use real input events, and see only what is on the page.

import type { Page } from "@playwright/test";
import type { Clock } from "./clock.ts";

/** Makes one move, and lets the time until the next one pass. */
export type Move = () => Promise<void>;
export type Player = (page: Page, clock: Clock) => Move;

export interface Scene {
    name: string;
    query: string;
    /** Journey's stages that the player has cleared. */
    cleared?: number;
    isNight?: boolean;
    /** In a match, where each person touches the screen to join, in shares of it. */
    people?: Point[];
    player: Player;
    /** The second of play at which the screenshot is taken, and on which the video's clip is centred. */
    moment: number;
    /** The screenshot then waits for this many emoji in the air. */
    crowd?: number;
}

export interface Point {
    x: number;
    y: number;
}

/** Runs in the page. The emoji that are in sight and clear of any spike, the most valuable first. */
function findTargets(sky: Element): Point[] {
    const { top, height } = sky.getBoundingClientRect();
    const all = Array.from(sky.querySelectorAll<HTMLElement>("[data-kind][data-emoji]"), (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const worth = Number(element.style.zIndex) + (element.matches(".newest") ? 1e6 : 0);
        return { x: x + width / 2, y: y + height / 2, width, worth, isBad: element.dataset.kind === "bad" };
    });
    const spikes = all.filter(({ isBad }) => isBad);
    return all
        .filter(({ x, y }) => x > 0 && x < innerWidth && y > top + 0.18 * height && y < top + 0.8 * height)
        .filter(({ x, y }) => spikes.every((spike) => Math.hypot(spike.x - x, spike.y - y) > spike.width))
        .sort((a, b) => b.worth - a.worth);
}

/** Catches the best emoji at this interval. */
export const catcher =
    (ms: number): Player =>
    (page, clock) =>
    async () => {
        const [target] = await page.locator("body").evaluate(findTargets);
        if (target) await page.mouse.click(target.x, target.y);
        await clock.pass(ms);
    };

/** Two who do so in turn, each in their own half of a duel. */
export const duellists =
    (...waits: number[]): Player =>
    (page, clock) =>
    async () => {
        for (const [player, ms] of waits.entries()) {
            const [target] = await page.locator(".duel-half").nth(player).evaluate(findTargets);
            if (target) await page.touchscreen.tap(target.x, target.y);
            await clock.pass(ms);
        }
    };
