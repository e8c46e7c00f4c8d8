import { slowUnless } from "../slow.ts";
import { expect, test } from "./arcade.ts";
import { installClock, skip, skipFrames } from "./clock.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

/** The clock stands still between the steps, so that a slow machine cannot break the rhythm. */
async function startWithStillClock(arcade) {
    await installClock(arcade.page);
    await arcade.start("");
    await arcade.page.clock.pauseAt(await arcade.page.evaluate(() => Date.now() + 5000));
}

const screen = (page) => page.getAttribute("body", "data-screen");

/** Goes on until the result has been up for five seconds. */
async function tapThroughTheEnd(page, tap, interval) {
    while (Number(await page.getAttribute("[role=progressbar]", "aria-valuenow")) > 5) await skipFrames(page, 400);
    for (let shown = 0; shown < 5000; ) {
        await tap();
        if (shown > 0) expect(await screen(page)).toBe("over");
        await skipFrames(page, interval);
        if ((await screen(page)) === "over") shown += interval;
    }
}

for (const interval of [500, 1000]) {
    test(
        `Space every ${interval} ms presses nothing, and Enter then retries at once`,
        slowUnless(interval === 500),
        async ({ arcade, page }) => {
            // Space can catch what drifts by and so prolong the run. With a seed and a still clock, it always goes alike.
            await installClock(page);
            await arcade.open("?seed=5");
            await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
            await arcade.press("start");
            await arcade.reaches("playing");
            await tapThroughTheEnd(page, () => page.keyboard.press("Space"), interval);
            await expect(arcade.button("restart")).toHaveText("Rest a second");
            await page.keyboard.press("Enter");
            expect([await screen(page), await arcade.hud("level")]).toEqual(["playing", 1]);
        },
    );

    test(
        `a tap every ${interval} ms where Restart will be presses nothing until it stops`,
        slowUnless(interval === 500),
        async ({ arcade, page }) => {
            await startWithStillClock(arcade);
            await arcade.skipToResult();
            await skip(page, 1000);
            const { x, y, width, height } = await arcade.button("restart").boundingBox();
            const spot = { x: x + width / 2, y: y + height / 2 };
            await arcade.tap(spot);
            await tapThroughTheEnd(page, () => arcade.tap(spot), interval);
            await skip(page, 1200 - interval);
            await arcade.tap(spot);
            expect(await screen(page)).toBe("playing");
        },
    );
}

test("a result's large button is within a thumb's reach", async ({ arcade, page }) => {
    await startWithStillClock(arcade);
    await arcade.skipToResult();
    for (const [width, height] of [
        [360, 640],
        [320, 480],
        [412, 915],
        [640, 320],
    ]) {
        await page.setViewportSize({ width, height });
        expect((await arcade.button("restart").boundingBox()).y, `${width}×${height}`).toBeGreaterThan(height * 0.72);
    }
});
