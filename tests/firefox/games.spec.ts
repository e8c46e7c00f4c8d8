import { expect, test } from "../browser/arcade.ts";

test("Catch: a catch, Back to the pause, and a best that outlasts a reload", async ({ arcade, page }) => {
    await arcade.start();
    const score = await arcade.scoreAtLeast(1);
    await page.evaluate(() => history.back());
    await arcade.reaches("paused");
    await arcade.press("home");
    await page.reload();
    await arcade.reaches("home");
    expect(await arcade.hud("best")).toBe(score);
});

/** Runs in the page. How many colours a canvas has. */
function countColours(canvas) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}

test("Flap: it is painted, and a crash leads to a result and a retry", async ({ arcade, page }) => {
    await arcade.open("?game=flap");
    await arcade.press("start");
    await arcade.reaches("ready");
    await expect.poll(() => page.locator(".flap canvas").evaluate(countColours)).toBeGreaterThan(100);
    await page.keyboard.press("Space");
    await arcade.reaches("over");
    await arcade.press("restart");
    await arcade.reaches("ready");
});

test("World: it is painted, the figure walks, and Finish leads to a result", async ({ arcade, page }) => {
    await arcade.start("?game=world&seed=5");
    await expect.poll(() => page.locator(".world canvas").evaluate(countColours)).toBeGreaterThan(100);
    for (const key of ["d", "s"]) await page.keyboard.down(key);
    await expect(page.locator(".advice")).not.toHaveAttribute("data-step", "walk");
    await arcade.press("finish");
    await expect(page.locator(".summary")).toBeVisible();
});
