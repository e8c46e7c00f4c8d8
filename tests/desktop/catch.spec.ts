import { App, expect, test } from "./app.ts";
import { loudest } from "./desktop.ts";

/** The catch peaks at 0.2, of which its fundamental averages about 0.14 over the loudest 50 ms. */
const CATCH_LEVEL = 0.08;

/** A busy machine's sound server drops samples, and a short sound can go with them. */
function catchUntilHeard(app, recording) {
    return expect(async () => {
        if ((await app.attribute("body", "data-screen")) === "over") await app.press("restart");
        await app.score();
        await expect.poll(() => loudest(recording(), 880), { timeout: 700 }).toBeGreaterThan(CATCH_LEVEL);
    }).toPass({ intervals: [0] });
}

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
