import { findFormation } from "../page-contract.ts";
import { App, expect, test } from "./app.ts";
import { loudest } from "./desktop.ts";

test("Rush is slid through and heard in the window, and its best and its choice survive a restart", async ({
    desktop,
}) => {
    await desktop.startSound();
    const recording = desktop.record();
    let app = await App.launch(desktop);
    app.xdotool("windowsize", 360, 600);
    await expect.poll(() => app.size()).toEqual([360, 600]);
    await app.press("mode][data-value=rush");
    await expect.poll(() => app.attribute("body", "data-mode")).toBe("rush");
    await app.start();

    await expect(async () => {
        if ((await app.attribute("body", "data-screen")) === "over") await app.press("restart");
        expect(await app.hud("combo")).toBe(0);
        await app.slide(await app.waitFor(findFormation));
        await expect.poll(() => app.hud("combo"), { timeout: 700, intervals: [20] }).toBeGreaterThan(2);
        // The third step of the combo's scale. It is quieter when notes fall together, and then the slide is repeated.
        await expect.poll(() => loudest(recording(), 550), { timeout: 1000 }).toBeGreaterThan(0.06);
    }).toPass({ intervals: [0] });
    await app.press("pause");
    await app.reaches("paused");
    const score = await app.hud("score");
    await app.quit();

    app = await App.launch(desktop);
    expect([await app.attribute("body", "data-mode"), await app.hud("best")]).toEqual(["rush", score]);
    await app.press("records");
    await expect.poll(() => app.attribute("[data-action=watch-best]", "data-value")).toBe(String(score));
});
