import { expect } from "./arcade.ts";
import { skip } from "./clock.ts";

/** The centres of the good emoji, from left to right. */
export function goodPlaces(page) {
    return page.evaluate(() => {
        catchUpAnimations();
        const boxes = [...document.querySelectorAll("[data-kind=good]")].map((one) => one.getBoundingClientRect());
        return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]).sort(([a], [b]) => a - b);
    });
}

export const stopClock = async (page) => page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));

/** Taps until the first mark is passed, with the clock wound on between taps, and lets the stage play to its end. */
export async function clear(arcade) {
    const { page } = arcade;
    await stopClock(page);
    const least = Number(await page.getAttribute("#hud [data-goal]", "data-target"));
    while ((await arcade.hud("score")) < least) {
        await page.clock.runFor(900);
        for (const [x, y] of await goodPlaces(page)) await page.mouse.click(x, y);
    }
    await expect(page.locator("#hud [data-mark='1'] .lit")).toBeVisible();
    await expect(page.locator("#hud [data-mark='1']")).toHaveAttribute("data-target", String(least));
    await arcade.reaches("playing");
    await page.clock.resume();
    await arcade.skipToResult();
    await skip(page, 3000);
}
