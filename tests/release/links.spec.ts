import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test } from "../desktop/app.ts";
import { ORDINARY_USER } from "../desktop/desktop.ts";
import { install, remove } from "./deb.ts";

const FILE = "мой забег.EMOJIREPLAY";
/** What a file manager does at a double click, and a browser or a messenger at a link. */
const OPEN_FILE = ["gio", "open", FILE];
const OPEN_LINK = ["xdg-open", "emoji-arcade://open?game=flap&beat=9&seed=123"];

test.use({ user: ORDINARY_USER });
test.beforeAll(install);
test.afterAll(remove);
test.beforeEach(({ desktop }) =>
    copyFileSync("tests/stored/bce6017/replays/v1-world.emojireplay", join(desktop.home, FILE)),
);

/** The driver starts the system's opener, and the app that it starts inherits the driver's settings. */
function launchBy(desktop, command, screen) {
    const opener = join(desktop.home, "opener");
    const words = command.map((word) => `'${word}'`).join(" ");
    writeFileSync(opener, `#!/bin/sh\n${words}\nexec sleep infinity\n`, { mode: 0o755 });
    return App.launch(desktop, opener, { screen });
}

const open = (desktop, [program, ...args]) => desktop.spawn(program, args, "ignore");
const showsTheChallenge = (app) =>
    expect.poll(() => app.attribute("#challenge:not([hidden])", "data-seed")).toBe("123");

test("a double click on a replay starts the installed app, and a link then reaches it", async ({ desktop }) => {
    const app = await launchBy(desktop, OPEN_FILE, "replay");
    open(desktop, OPEN_LINK);
    await showsTheChallenge(app);
    expect(desktop.shownWindows()).toEqual([app.window]);
});

test("a link starts it, and a double click in mid-run asks first", async ({ desktop }) => {
    const app = await launchBy(desktop, OPEN_LINK, "home");
    await showsTheChallenge(app);
    await app.choose("catch");
    await app.start();
    open(desktop, OPEN_FILE);
    await expect.poll(() => app.attribute("#arrival:not([hidden])", "data-matter")).toBe("question");
    await app.press("open-arrival");
    await app.reaches("replay");
    expect(desktop.shownWindows()).toEqual([app.window]);
});

test("a replay is known by its contents, even if a messenger has dropped its extension", ({ desktop }) => {
    desktop.run("cp", FILE, "download");
    expect(desktop.run("gio", "info", "--attributes=standard::content-type", "download")).toContain("x-emoji-replay");
});
