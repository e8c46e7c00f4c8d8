import { expect, test } from "./arcade.ts";
import { spyOnAudio } from "./audio.ts";
import { installClock, skip } from "./clock.ts";

/** Runs in the page. The seconds of music that have been played. */
const played = () =>
    chunks.filter(({ end }) => end < audio.currentTime).reduce((sum, { when, end }) => sum + end - when, 0);

/** Runs in the page. In samples, from each chunk's end to the start of the next, if that was queued in time. */
function joins() {
    const pairs = chunks.slice(1).map((next, index) => [chunks[index], next]);
    return pairs
        .filter(([{ end }, { when, lead }]) => when - lead < end)
        .map(([{ end }, { when }]) => Math.abs(when - end) * audio.sampleRate);
}

/** Runs in the page. */
function loudestQueued() {
    const queued = chunks.filter(({ end }) => end > audio.currentTime);
    return Math.max(0, ...queued.map(({ source }) => Math.max(...source.buffer.getChannelData(0))));
}

test("music streams with no gap, stops for a pause, and can be turned off alone", async ({ arcade, page }) => {
    await spyOnAudio(page);
    await arcade.start();
    // Longer than the queue, so the stream has fed itself.
    await expect.poll(() => page.evaluate(played)).toBeGreaterThan(2);
    const gaps = await page.evaluate(joins);
    expect(gaps.length).toBeGreaterThan(4);
    expect(Math.max(...gaps)).toBeLessThan(0.001);
    await expect.poll(() => page.evaluate(loudestQueued)).toBeGreaterThan(0.02);

    await arcade.press("pause");
    await expect.poll(() => page.evaluate(loudestQueued)).toBe(0);
    await expect(arcade.button("music")).toHaveAttribute("aria-pressed", "true");
    await arcade.press("music");
    await expect(arcade.button("music")).toHaveAttribute("aria-pressed", "false");
    await page.evaluate(() => chunks.splice(0));
    await arcade.press("resume");
    await arcade.scoreAtLeast(1);
    expect(await page.evaluate(() => [chunks.length, heard.includes("0.15")])).toEqual([0, true]);

    await arcade.open();
    await arcade.press("settings");
    await expect(arcade.button("music")).toHaveAttribute("aria-pressed", "false");
    await arcade.press("music");
    await arcade.press("back");
    await arcade.press("start");
    await expect.poll(() => page.evaluate(loudestQueued)).toBeGreaterThan(0.02);
});

test("music outlasts a result's own sounds, and the result then comes to rest", async ({ arcade, page }) => {
    await spyOnAudio(page);
    await installClock(page);
    await arcade.start();
    await arcade.skipToResult();
    await skip(page, 10_000);
    const before = await page.evaluate(played);
    await expect.poll(() => page.evaluate(played)).toBeGreaterThan(before + 1);
    await skip(page, 14_000);
    await expect.poll(() => page.evaluate(() => audio.state)).toBe("suspended");
});
