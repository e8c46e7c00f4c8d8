import { expect, returning, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { findGoodInHalves, startDuel } from "./duel.ts";
import { Hand } from "./hand.ts";
import { expectToFit } from "./layout.ts";

const RUSH = "?game=catch&mode=rush";

const scores = (page) =>
    page.locator("[data-player]:visible").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));

/** Stops the clock while a whole formation hangs in each half. */
async function stopAtFormation(page) {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
    while ((await page.evaluate(findGoodInHalves))[0].length < 5) await skip(page, 200);
    await skip(page, 600);
    return page.evaluate(findGoodInHalves);
}

test.describe("across the smallest phone", () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 480 } });

    test("the far half faces its owner, and takes only the fingers that landed in it", async ({ arcade, page }) => {
        await installClock(page);
        await arcade.open(RUSH);
        await startDuel(arcade);
        const [near, far] = await stopAtFormation(page);
        expect(far.length).toBe(near.length);
        expect(Math.hypot(near[0].x + far[0].x - 320, near[0].y + far[0].y - 480)).toBeLessThan(4);

        const hand = await Hand.on(page);
        await hand.put("stray", { x: 4, y: 266 });
        for (const spot of [{ x: 4, y: 240 }, ...far]) await hand.move("stray", spot);
        await hand.put("far", far.at(-1));
        await skip(page, 50);
        const after = await page.evaluate(findGoodInHalves);
        expect(after[1].length).toBe(far.length - 1);

        for (const spot of far) await hand.move("far", spot);
        await skip(page, 50);
        await expect.poll(async () => (await scores(page))[1]).toBeGreaterThanOrEqual(5);
        await expect(page.locator(".leading")).toHaveAttribute("data-player", "2");
        await expectToFit(arcade, 2);
    });
});

test.describe("side by side", () => {
    test.use({ viewport: { width: 1280, height: 720 } });

    test("keys have a reticle, the mouse takes nothing from their half, and Rush is as it was afterwards", async ({
        arcade,
        page,
    }) => {
        await installClock(page);
        await arcade.open(RUSH);
        await arcade.press("together");
        await arcade.reaches("join");
        await arcade.button("start").waitFor();
        await page.keyboard.press("Space");
        await page.mouse.click(1000, 300);
        await expect(page.locator("[data-player]:visible")).toHaveCount(2);
        await arcade.press("start");
        await arcade.reaches("playing");
        const [left, right] = await stopAtFormation(page);
        await expect(page.locator(".reticle:visible")).toHaveCount(1);

        await arcade.tap(left.at(-1));
        expect(await scores(page)).toEqual([0, 0]);
        await arcade.tap(right.at(-1));
        await expect.poll(async () => (await scores(page)).map(Math.sign)).toEqual([0, 1]);

        await page.clock.resume();
        await page.keyboard.press("Escape");
        await arcade.press("home");
        await arcade.press("start");
        await expect(page.locator("#hud [data-hud=time]")).toBeVisible();
        await expect(page.locator("#backdrop")).toBeVisible();
        await expect(page.locator(".duel")).toHaveCount(0);
    });
});

test("a duel's replay shows both halves, and ends on both scores", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open("");
    await arcade.press("records");
    await arcade.upload("open-replay", "tests/stored/unreleased/replays/rush-duel.emojireplay");
    const score = await arcade.watchToEnd();
    await expect(page.locator(".cell .duel-half:visible")).toHaveCount(2);
    await expect(page.locator(".cell .leading")).toHaveText(score.toLocaleString("en"));
});
