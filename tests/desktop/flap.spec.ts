import { App, expect, test } from "./app.ts";

test.use({ hasOpenGl: true });

/** On this seed a flap every 42 ticks clears the first pipe, even if each is two ticks early or late. */
const FLIGHT = { seed: 8, flaps: 6, beatMs: (42 * 1000) / 75 };

// The flaps are timed in real time, so the window needs the cores.
test("Flap is played in the window, and its best survives a restart", { tag: "@alone" }, async ({ desktop }) => {
    let app = await App.launchReturning(desktop);
    app.xdotool("windowsize", 360, 500);
    await expect.poll(() => app.size()).toEqual([360, 500]);
    await app.halveSpeed();

    await app.choose("flap");
    await app.playSeed(FLIGHT.seed);
    await app.reaches("ready");
    desktop.run("xdotool", "key", "--delay", 0, "--repeat", FLIGHT.flaps, "--repeat-delay", 2 * FLIGHT.beatMs, "space");
    await app.reaches("over");
    expect([await app.hud("score"), await app.hud("best")]).toEqual([1, 1]);
    await app.quit();

    app = await App.launch(desktop);
    expect(await app.attribute("body", "data-game")).toBe("catch");
    await app.choose("flap");
    await expect.poll(() => app.hud("best")).toBe(1);
});
