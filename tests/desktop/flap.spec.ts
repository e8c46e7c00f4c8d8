import { seeFlap } from "../flap-pilot.ts";
import { App, expect, test } from "./app.ts";

// The pilot flies in real time, and crashes again and again if other tests have the cores.
test("Flap is played in the window, and its best survives a restart", { tag: "@alone" }, async ({ desktop }) => {
    let app = await App.launch(desktop);
    app.xdotool("windowsize", 360, 500);
    await expect.poll(() => app.size()).toEqual([360, 500]);
    await app.choose("flap");
    await app.press("start");
    // A round trip through WebDriver is too slow to fly by, so after the first press the pilot sits in the page.
    await app.evaluate(`() => setInterval(() => {
        const isNeeded = document.body.dataset.screen === "playing" && document.querySelector("[data-hud=score]").dataset.value === "0";
        if (isNeeded && (${seeFlap})()) dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
    }, 20)`);
    await expect(async () => {
        if ((await app.attribute("body", "data-screen")) === "over") await app.press("restart");
        await app.reaches("ready");
        await app.tap({ x: 180, y: 300 });
        await app.reaches("over");
        expect(await app.hud("score")).toBeGreaterThan(0);
    }).toPass({ intervals: [0] });
    const best = await app.hud("best");
    await app.quit();

    app = await App.launch(desktop);
    expect(await app.attribute("body", "data-game")).toBe("catch");
    await app.choose("flap");
    await expect.poll(() => app.hud("best")).toBe(best);
});
