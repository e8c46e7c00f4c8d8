import { findFormation } from "../page-contract.ts";
import { expect, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

/** Runs in the page. How far from Pip's middle each flying catch ends, in Pip's widths. */
function missesOfPip() {
    const pip = document.querySelector(".pip").getBoundingClientRect();
    return [...document.querySelectorAll(".morsel")].map((morsel) => {
        morsel.getAnimations()[0].currentTime = 1000;
        const { x, y } = morsel.getBoundingClientRect();
        return Math.hypot(x - pip.x - pip.width / 2, y - pip.y - pip.height / 2) / pip.width;
    });
}

test("a slide's catches fly to Pip and leave marks and a rainbow, all behind the emoji", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.start("?game=catch&mode=rush&seed=5");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    let way = null;
    while (!way) way = await skip(page, 300).then(() => page.evaluate(findFormation));
    await page.evaluate(() => {
        Object.defineProperty(Animation.prototype, "startTime", { set: Animation.prototype.pause });
    });
    await page.mouse.move(way[0].x, way[0].y);
    await page.mouse.down();
    for (const { x, y } of way) await page.mouse.move(x, y);
    const combo = await arcade.hud("combo");
    expect(combo).toBeGreaterThanOrEqual(4);

    const behind = page.locator("#field > :first-child:not(:has(.flight))");
    for (const [name, count] of Object.entries({ pip: 1, splat: combo, morsel: combo, rainbow: 1, shout: 1 })) {
        await expect(behind.locator(`.${name}`)).toHaveCount(count);
    }
    expect(Math.max(...(await page.evaluate(missesOfPip)))).toBeLessThan(0.35);
    await page.locator(".pip").evaluate((pip) => pip.getAnimations()[0].finish());
    await expect(page.locator(".pip")).toHaveCSS("transform", /^matrix\(1\.[1-9]/);
    await expect(page.locator(".pip")).toHaveCSS("pointer-events", "none");
});

test("a catch's mark and morsel let go of their animations, though they are kept as spares", async ({
    arcade,
    page,
}) => {
    await page.addInitScript(() => {
        const { animate } = Element.prototype;
        window.played = [];
        Element.prototype.animate = function (...how) {
            const animation = animate.apply(this, how);
            if (this.matches(".splat, .morsel")) played.push(new WeakRef(animation));
            return animation;
        };
    });
    await arcade.start("?game=catch&seed=5");
    await arcade.catchUntil(() => page.evaluate(() => played.length >= 2));
    await arcade.press("pause");
    const countKept = () => page.evaluate(() => played.filter((one) => one.deref()).length);
    await expect.poll(() => page.requestGC().then(countKept)).toBe(0);
});
