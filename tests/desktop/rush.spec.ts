import { findFormation } from "../page-contract.ts";
import { App, expect, test } from "./app.ts";
import { loudest } from "./desktop.ts";

test.use({ hasOpenGl: true });

/** Long enough for each catch's note to be heard by itself. */
const REST_MS = 120;

// The sound server drops samples if other tests have the cores.
test("Rush is slid through and heard, and its best and its choice survive a restart", { tag: "@alone" }, async ({
    desktop,
}) => {
    await desktop.startSound();
    const recording = desktop.record();
    let app = await App.launchReturning(desktop);
    app.xdotool("windowsize", 360, 600);
    await expect.poll(() => app.size()).toEqual([360, 600]);
    await app.halveSpeed();
    await app.choose("catch", "rush");
    await expect.poll(() => app.attribute("body", "data-mode")).toBe("rush");
    await app.playSeed(5);
    await app.reaches("playing");

    // The seed's first formation has seven, which settle one after another.
    await app.slide(await app.waitFor(findFormation, 7), REST_MS);
    // Four catches at ×1 and three at ×2, and more for gold.
    await expect.poll(() => app.hud("score")).toBeGreaterThanOrEqual(10);
    // The third step of the combo's scale.
    await expect.poll(() => loudest(recording(), 550)).toBeGreaterThan(0.06);
    await app.press("pause");
    await app.reaches("paused");
    const score = await app.hud("score");
    await app.quit();

    app = await App.launch(desktop);
    expect([await app.attribute("body", "data-mode"), await app.hud("best")]).toEqual(["rush", score]);
    await app.press("records");
    await expect.poll(() => app.attribute("[data-action=watch-best]", "data-value")).toBe(String(score));
});
