import { App, expect, test } from "./app.ts";
import { loudest } from "./desktop.ts";
import { CATCH_LEVEL, catchUntilHeard } from "./hearing.ts";

test("a run is played and heard, and the best score, mute and window size survive a restart", async ({ desktop }) => {
    await desktop.startSound();
    const recording = desktop.record();
    let app = await App.launch(desktop);
    app.xdotool("windowsize", 500, 700);
    await expect.poll(() => app.size()).toEqual([500, 700]);
    await app.start();
    // A spawn is a sine of 0.1, and no note of the music is half as loud.
    const spawns = Array.from({ length: 21 }, (_, step) => 8800 / (1.5 * (10 + step)));
    await expect.poll(() => spawns.some((hz) => loudest(recording().subarray(-48000), hz) > 0.07)).toBe(true);
    expect(loudest(recording(), 880)).toBeLessThan(CATCH_LEVEL / 2);
    await catchUntilHeard(app, recording);

    await app.press("sound");
    await expect.poll(() => app.attribute("[data-action=sound]", "aria-pressed")).toBe("false");
    await app.reaches("over");
    const best = await app.hud("best");
    expect(best).toBeGreaterThan(0);
    expect(
        recording()
            .subarray(-48000)
            .some((sample) => sample !== 0),
    ).toBe(false);
    await app.quit();

    app = await App.launch(desktop);
    expect(await app.hud("best")).toBe(best);
    expect(await app.attribute("[data-action=sound]", "aria-pressed")).toBe("false");
    await expect.poll(() => app.size()).toEqual([500, 700]);
});

test("play goes on without a sound device, and sound comes and goes with it", async ({ desktop }) => {
    const app = await App.launch(desktop);
    await app.start();
    for (let round = 0; round < 2; round++) {
        await app.score();
        await desktop.startSound();
        const recording = desktop.record();
        await catchUntilHeard(app, recording);
        await desktop.stopSound();
    }
});

test("minimising pauses, and a reload returns to the same run", async ({ desktop }) => {
    const app = await App.launch(desktop);
    await app.start();
    const score = await app.score();
    app.xdotool("windowminimize");
    await app.reaches("paused");
    await app.focus();
    await app.reaches("playing");

    await app.call("POST", "/refresh", {});
    await app.reaches("playing");
    expect(await app.hud("score")).toBe(score);
    expect(await app.score()).toBeGreaterThan(score);
});

test("the page may call nothing but the engine, which refuses nonsense", async ({ desktop }) => {
    const app = await App.launch(desktop);
    const invoke = (command, args) =>
        app.evaluate((command, args) => window.__TAURI_INTERNALS__.invoke(command, args).catch(String), command, args);
    expect(await invoke("plugin:store|load", { path: "profile.json" })).toMatch(/not allowed/);
    expect(await invoke("update", { request: { now: null, inputs: [] } })).toMatch(/invalid/);
    expect(await invoke("update", { request: { now: 1e300, inputs: [] } })).toMatch(/a time must be/);
    await app.start();
});
