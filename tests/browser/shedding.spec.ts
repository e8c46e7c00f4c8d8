import { installProbe } from "../probe.ts";
import { expect, test } from "./arcade.ts";
import { LIVELY } from "./pace.ts";

test.use(LIVELY);

/** Runs in the page. Keeps the main thread busy for most of every frame. */
function overload() {
    const busyUntil = performance.now() + 40;
    while (performance.now() < busyUntil);
    window.overloading = requestAnimationFrame(overload);
}

test("a device that cannot keep up sheds decoration in two steps, and the game keeps its speed", async ({
    arcade,
    page,
}) => {
    await page.addInitScript(installProbe);
    await arcade.open("?game=flap&seed=5");
    await arcade.press("start");
    await arcade.reaches("ready");
    const html = page.locator("html");
    const shown = page.locator(".flap .cutouts > :not([style*='opacity: 0'])");
    // The clouds, the sea, two rows of houses, the quay, the bird and its wing.
    await expect(shown).toHaveCount(7);
    const flown = () => page.evaluate(() => [probe.view.scene.flight.distance, probe.view.now]);
    const speed = ([from, then], [to, now]) => (1000 * (to - from)) / (now - then);
    const first = await flown();
    await expect.poll(flown).not.toEqual(first);
    const second = await flown();

    await page.evaluate(`(${overload})()`);
    await expect(html).toHaveAttribute("data-shed", "particles");
    await expect(html).toHaveAttribute("data-shed", "particles scenery");
    await expect(shown).toHaveCount(5);
    // A test machine that stalls for over 250 ms loses a little. A game that went by frames would lose over half.
    expect(speed(second, await flown())).toBeGreaterThan(0.75 * speed(first, second));

    await page.evaluate(() => cancelAnimationFrame(overloading));
    await arcade.press("home");
    await arcade.choose("catch");
    await expect(html).not.toHaveAttribute("data-shed");
});

test.describe("on a dense screen", () => {
    test.use({ deviceScaleFactor: 2 });

    test("World is painted with half of the pixels once the scenery is shed", async ({ arcade, page }) => {
        await arcade.open("?game=world&seed=5");
        await arcade.press("start");
        await arcade.reaches("playing");
        const canvas = page.locator("canvas.surface:visible").first();
        await expect(canvas).toHaveAttribute("width", "720");
        await page.evaluate(() => document.documentElement.setAttribute("data-shed", "particles scenery"));
        await expect(canvas).toHaveAttribute("width", "504");
        await page.evaluate(() => document.documentElement.removeAttribute("data-shed"));
        await expect(canvas).toHaveAttribute("width", "720");
    });
});
