import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { BRAND } from "../../tools/brand.ts";
import { seriousFaults } from "../axe.ts";
import { binary } from "../binaries.ts";
import { Arcade } from "../browser/arcade.ts";
import { readRoom } from "../page-contract.ts";
import { startServer } from "../server.ts";
import { SLOW } from "../slow.ts";
import { App, expect, test } from "./app.ts";

const GAME = binary("emoji-arcade");
const SHARED = BRAND.site ?? "emoji-arcade://open";
const REPLAY = "tests/stored/bce6017/replays/v1-world.emojireplay";

/** As the system does for a link or a file. The new process hands them over, and ends. */
async function startAgain(desktop, ...args) {
    expect(await once(desktop.spawn("env", ["--chdir=.local", GAME, ...args], "ignore"), "exit")).toEqual([0, null]);
}

/** From the home, pastes the system's clipboard into a field. */
async function copiedLink(app) {
    await app.press("settings");
    await app.type("#server input", " ");
    app.desktop.run("xdotool", "key", "ctrl+v");
    return app.waitFor(() => document.querySelector("#server input").value.match(/\S+:\/\/\S+/)?.[0]);
}

const card = (app) => app.evaluate(() => document.querySelector("#arrival:not([hidden])")?.textContent ?? "");

test("a link starts the app, and what comes later reaches the same window and asks before it ends a run", async ({
    desktop,
}) => {
    const app = await App.launch(desktop, GAME, { args: ["emoji-arcade://open?game=catch&beat=900&seed=123"] });
    await expect.poll(() => app.attribute("#challenge:not([hidden])", "data-seed")).toBe("123");
    await app.start();
    const score = await app.score();

    app.xdotool("windowminimize");
    await startAgain(desktop, "gone.emojireplay");
    await expect.poll(() => card(app)).toMatch(/gone\.emojireplay.*It is not there/);
    await expect.poll(() => app.evaluate(() => document.hasFocus())).toBe(true);
    expect(desktop.shownWindows()).toEqual([app.window]);
    await app.press("stay");
    await app.reaches("playing");
    expect(await card(app)).toBe("");

    copyFileSync(REPLAY, join(desktop.home, ".local", "мой забег #1.EMOJIREPLAY"));
    await startAgain(desktop, "мой забег #1.EMOJIREPLAY");
    await expect.poll(() => card(app)).toContain("That ends this run");
    expect(await app.attribute("body", "data-screen")).toBe("paused");
    await app.press("open-arrival");
    await app.reaches("replay");
    await app.press("back");
    await app.choose("catch");
    expect(await app.hud("best")).toBe(score);
});

test("a file of any name opens once, and each bad one is explained", SLOW, async ({ desktop }) => {
    const path = (name) => join(desktop.home, name);
    copyFileSync(REPLAY, Buffer.from(path("caf\xe9.emojireplay"), "latin1"));
    writeFileSync(path("game"), `#!/bin/sh\nexec ${GAME} caf*.emojireplay\n`, { mode: 0o755 });
    const app = await App.launch(desktop, path("game"), { screen: "replay" });
    await app.press("back");
    await app.reaches("home");
    await app.call("POST", "/refresh", {});
    await app.press("settings");
    await app.reaches("settings");

    mkdirSync(path("folder"));
    desktop.run("mkfifo", "pipe");
    writeFileSync(path("<b>notes"), "hello");
    copyFileSync(REPLAY, path("huge"));
    truncateSync(path("huge"), 50 * 2 ** 30);
    for (const [argument, words] of [
        [path("folder"), "That is a folder"],
        [path("pipe"), "can’t be read"],
        [path("<b>notes"), "<b>notesThat file is not a replay"],
        [path("huge"), "too large"],
        ["emoji-arcade://open?game=chess", "It names no game"],
    ]) {
        await startAgain(desktop, argument);
        await expect.poll(() => card(app)).toContain(words);
    }
    await app.waitFor(() => document.querySelector("[data-action=stay]:enabled") && true);
    const run = (script) => app.call("POST", "/execute/sync", { script: `return ${script}`, args: [] });
    expect(await seriousFaults(run)).toEqual([]);
    desktop.run("xdotool", "key", "Escape");
    await expect.poll(() => card(app)).toBe("");
    expect(await app.attribute("body", "data-screen")).toBe("settings");

    copyFileSync(REPLAY, path("50% ü.emojireplay"));
    await startAgain(desktop, path("folder"), pathToFileURL(path("50% ü.emojireplay")).href, path("huge"));
    await app.reaches("replay");
});

test("a room's link names its server, and joins only once the player agrees", SLOW, async ({ desktop, page }) => {
    const server = await startServer();
    try {
        const friend = new Arcade(page, server.url);
        await friend.open("?game=world");
        for (const action of ["friends", "create-room"]) await friend.press(action);
        await friend.reaches("playing");
        const link = (await page.locator(".invitation .link").textContent()).replace("http:", "emoji-arcade:");

        const app = await App.launch(desktop, GAME, { args: [link] });
        await expect.poll(() => card(app)).toContain(`127.0.0.1:${server.port}`);
        await app.press("open-arrival");
        await app.reaches("playing");
        expect(await app.evaluate(readRoom)).toBe(await page.evaluate(readRoom));
    } finally {
        await server.stop();
    }
});

test("Share's link opens the same challenge in a browser and in the app", SLOW, async ({ desktop, page }) => {
    const app = await App.launchReturning(desktop);
    await app.choose("flap");
    await app.playSeed(4321);
    await app.reaches("ready");
    await app.tap({ x: 500, y: 300 });
    await app.reaches("over");
    for (const action of ["share", "home"]) await app.press(action);
    const link = await copiedLink(app);
    expect(link).toBe(`${SHARED}?game=flap&seed=4321`);

    await new Arcade(page, pathToFileURL("dist/web/index.html").href).open(new URL(link).search);
    await expect(page.locator("#challenge")).toHaveAttribute("data-seed", "4321");
    await startAgain(desktop, link);
    await expect.poll(() => app.attribute("#challenge:not([hidden])", "data-seed")).toBe("4321");
});

test("the largest made stage's link is accepted by keys alone, and sent on as it came", SLOW, async ({ desktop }) => {
    const [code] = readFileSync("tests/bench/largest-stages.tsv", "utf8").match(/(?<=\t)\w+/);
    const app = await App.launch(desktop, GAME, { args: ["emoji-arcade://open?game=flap"] });
    await expect.poll(() => app.attribute("body", "data-game")).toBe("flap");
    await app.press("start");
    await app.reaches("ready");
    desktop.run("xdotool", "key", "Shift_L");
    await startAgain(desktop, `emoji-arcade://open?made=${code}.`);
    await expect.poll(() => app.attribute(":focus", "data-action")).toBe("stay");
    desktop.run("xdotool", "key", "Right", "Return");
    await app.reaches("made");
    for (const action of ["share", "send", "dismiss", "back"]) await app.press(action);
    expect(await copiedLink(app)).toContain(`${SHARED}?made=${code}`);
});

test("an AppImage registers itself for links and replays, and any other copy does not", SLOW, async ({ desktop }) => {
    const entry = join(desktop.home, ".local/share/applications/emoji-arcade-handler.desktop");
    // An AppImage's launcher sets these to its file and its contents, and whatever it starts inherits them.
    Object.assign(desktop.env, { APPIMAGE: "/bin/true", APPDIR: desktop.home });
    await (await App.launch(desktop)).quit();
    expect(existsSync(entry)).toBe(false);

    Object.assign(desktop.env, { APPIMAGE: GAME, APPDIR: dirname(GAME) });
    const app = await App.launch(desktop);
    await expect.poll(() => existsSync(join(desktop.home, ".local/share/mime/mime.cache"))).toBe(true);
    expect(readFileSync(entry, "utf8")).toContain(GAME);
    copyFileSync(REPLAY, join(desktop.home, "run.emojireplay"));
    desktop.spawn("gio", ["open", "run.emojireplay"], "ignore");
    await app.reaches("replay");
    desktop.spawn("gio", ["open", "emoji-arcade://open?game=flap&seed=8"], "ignore");
    await expect.poll(() => app.attribute("#challenge:not([hidden])", "data-seed")).toBe("8");
});
