import { App, expect, test } from "./app.ts";

test("World is played in the window, and its best survives a restart", async ({ desktop }) => {
    let app = await App.launch(desktop);
    app.xdotool("windowsize", 480, 400);
    await app.press("world");
    await app.start();
    expect(await app.hud("hearts")).toBe(10);

    // Round and round, swinging, until something is hit hard enough.
    await app.key("keyDown", " ");
    const keys = ["d", "s", "a", "w"];
    await expect(async () => {
        keys.push(keys.shift());
        await app.key("keyDown", keys[0]);
        try {
            await expect.poll(() => app.hud("best"), { timeout: 2500, intervals: [100] }).toBeGreaterThan(0);
        } finally {
            await app.key("keyUp", keys[0]);
        }
    }).toPass({ intervals: [0] });
    await app.key("keyUp", " ");
    await app.press("pause");
    await app.reaches("paused");
    const best = await app.hud("best");
    await app.quit();

    app = await App.launch(desktop);
    await app.press("world");
    await expect.poll(() => app.hud("best")).toBe(best);
});
