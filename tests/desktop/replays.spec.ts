import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Arcade, returning } from "../browser/arcade.ts";
import { App, expect, test } from "./app.ts";

/** Types a path into the system's file dialog. */
async function answerDialog(desktop, app, path) {
    await expect(() => expect(desktop.run("xdotool", "getactivewindow")).not.toBe(app.window)).toPass();
    const dialog = desktop.run("xdotool", "getactivewindow");
    await expect(() => {
        if (desktop.run("xdotool", "getactivewindow") === dialog) {
            desktop.run("xdotool", "key", "ctrl+a");
            desktop.run("xdotool", "type", path);
            desktop.run("xdotool", "key", "Return");
        }
        return expect.poll(() => desktop.run("xdotool", "getactivewindow"), { timeout: 3000 }).toBe(app.window);
    }).toPass();
}

test("runs of all three games that are recorded in the window play in Chromium", async ({ desktop, page }) => {
    const app = await App.launch(desktop);
    app.xdotool("windowsize", 480, 600);
    await expect.poll(() => app.size()).toEqual([480, 600]);
    const runs = [];

    await app.choose("flap");
    await app.press("start");
    await app.reaches("ready");
    await app.tap({ x: 200, y: 300 });
    await app.reaches("over");
    await app.press("save-replay");
    const chosen = join(desktop.home, "my run.emojireplay");
    await answerDialog(desktop, app, chosen);
    await expect.poll(() => existsSync(chosen) && statSync(chosen).size).toBeTruthy();
    runs.push(["flap", chosen, await app.hud("score")]);
    await app.press("home");

    const kept = (game) => join(desktop.data, "replays", `${game}-latest.emojireplay`);
    await app.choose("world");
    await app.start();
    await app.walk();
    await app.press("pause");
    await app.reaches("paused");
    runs.push(["world", kept("world"), await app.hud("score")]);
    await app.press("home");

    await app.choose("catch");
    await app.start();
    runs.push(["catch", kept("catch"), await app.score()]);
    await app.quit();

    await returning(page);
    const browser = new Arcade(page, pathToFileURL("dist/web/index.html").href);
    for (const [game, file, score] of runs) {
        await browser.open();
        await browser.press("records");
        await browser.upload("open-replay", file);
        expect([await browser.watchToEnd(), await page.locator("body").getAttribute("data-game")]).toEqual([
            score,
            game,
        ]);
    }
});

test("the window opens a replay from a file, and shows it in all four looks", async ({ desktop }) => {
    const app = await App.launchReturning(desktop);
    app.xdotool("windowsize", 480, 600);
    await expect.poll(() => app.size()).toEqual([480, 600]);
    await app.press("records");
    await app.upload("#records [type=file]", resolve("tests/stored/bce6017/replays/v1-world.emojireplay"));
    await app.press("all-looks");
    await expect.poll(() => app.evaluate(() => document.querySelectorAll(".cell canvas").length)).toBe(4);
    await expect
        .poll(() => app.evaluate(() => Number(document.querySelector(".desk b").dataset.value)))
        .toBeGreaterThan(0);
});
