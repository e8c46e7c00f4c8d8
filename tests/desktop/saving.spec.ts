import { once } from "node:events";
import {
    chmodSync,
    copyFileSync,
    cpSync,
    existsSync,
    mkdirSync,
    readFileSync,
    rmSync,
    statSync,
    symlinkSync,
    writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { binary } from "../binaries.ts";
import { slowUnless } from "../slow.ts";
import { App, expect, test } from "./app.ts";
import { ORDINARY_USER } from "./desktop.ts";

const read = (desktop, name = "profile.json") => readFileSync(join(desktop.data, name), "utf8");

test("quitting in mid-run keeps the score, though a second copy saves and quits later", async ({ desktop }) => {
    const idle = await App.launch(desktop);
    // With no session bus, a second copy cannot find the first.
    desktop.env.DBUS_SESSION_BUS_ADDRESS = `unix:path=${desktop.home}/no-bus`;
    const player = await App.launch(desktop);
    await player.start();
    const score = await player.score();
    await player.quit();

    await idle.focus();
    await idle.press("night");
    await expect.poll(() => idle.hud("best")).toBe(score);
    await idle.quit();
    expect(await (await App.launch(desktop)).hud("best")).toBe(score);
});

test("the folder that b9fd219 left opens as that showed it, and is saved as version 2", async ({ desktop }) => {
    cpSync("tests/stored/b9fd219/desktop/data", desktop.data, { recursive: true });
    const shown = JSON.parse(readFileSync("tests/stored/b9fd219/desktop/shown.json", "utf8"));
    const app = await App.launch(desktop);
    await expect.poll(() => app.attribute("html", "lang")).toBe(shown.language);
    expect([await app.hud("best"), await app.hud("stars")]).toEqual([shown.modes["catch/classic"].best, shown.stars]);
    await app.press("sound");
    await expect.poll(() => existsSync(join(desktop.data, "profile.later.json"))).toBe(false);
    expect(JSON.parse(read(desktop))).toMatchObject({ version: 2, goals: { stars: shown.stars } });
});

test("quitting keeps the window's size, and tears down no library under its threads", async ({ desktop }) => {
    const log = join(desktop.home, "loader");
    const app = desktop.spawn("env", ["LD_DEBUG=files", `LD_DEBUG_OUTPUT=${log}`, binary("emoji-arcade")], "ignore");
    const exit = once(app, "exit");
    await expect.poll(() => desktop.shownWindows()).toHaveLength(1);
    desktop.close(desktop.shownWindows()[0]);
    expect(await exit).toEqual([0, null]);
    const calls = readFileSync(`${log}.${app.pid}`, "utf8").match(/calling \w+(?=: \S*libX11\.so)/g);
    expect(calls).toEqual(["calling init"]);
    expect(JSON.parse(readFileSync(join(desktop.config, ".window-state.json"), "utf8")).main.width).toBe(1024);
});

const DAMAGE = {
    empty: (path) => writeFileSync(path, ""),
    unreadable: (path) => mkdirSync(path),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
    test(`an ${name} profile is restored, kept aside and reported`, async ({ desktop }) => {
        writeFileSync(join(desktop.data, "profile.backup.json"), '{"version":1,"games":{"catch":{"best":77}}}');
        damage(join(desktop.data, "profile.json"));
        const { ino } = statSync(join(desktop.data, "profile.json"));
        const app = await App.launch(desktop);
        expect(await app.hud("best")).toBe(77);
        expect(await app.notice()).toContain("restored");
        await app.quit();
        expect(statSync(join(desktop.data, "profile.damaged-1.json")).ino).toBe(ino);
        expect(JSON.parse(read(desktop)).games.catch.best).toBe(77);
    });
}

test("a profile from a newer version outlives a visit", async ({ desktop }) => {
    writeFileSync(join(desktop.data, "profile.json"), '{"version":99}');
    const app = await App.launch(desktop);
    expect(await app.notice()).toContain("newer version");
    await app.press("sound");
    await app.quit();
    expect(read(desktop)).toBe('{"version":99}');
});

test.describe("as an ordinary user", () => {
    test.use({ user: ORDINARY_USER });

    // Each returns its cure. A write to /dev/full fails just as one to a full disk does.
    const OBSTACLES = {
        "a full disk": (folder) => {
            const drafts = ["profile.tmp", "profile.backup.tmp"].map((name) => join(folder, name));
            for (const draft of drafts) symlinkSync("/dev/full", draft);
            return () => drafts.map((draft) => rmSync(draft));
        },
        "a read-only folder": (folder) => {
            chmodSync(folder, 0o555);
            return () => chmodSync(folder, 0o755);
        },
    };

    for (const [name, obstruct] of Object.entries(OBSTACLES)) {
        test(
            `${name} is reported and harms nothing, and the score is saved once it can be`,
            slowUnless(name === "a full disk"),
            async ({ desktop }) => {
                const [game, before] = [join(desktop.home, "game"), '{"version":1,"games":{"flap":{"best":7}}}'];
                copyFileSync(binary("emoji-arcade"), game);
                writeFileSync(join(desktop.data, "profile.json"), before);
                desktop.handOver(desktop.home);
                const cure = obstruct(desktop.data);
                const app = await App.launch(desktop, game);
                await app.start();
                const score = await app.score();
                await app.press("pause");
                await expect.poll(() => app.notice()).toContain("can’t save");
                expect(read(desktop)).toBe(before);

                cure();
                await app.quit();
                expect(JSON.parse(read(desktop)).games).toMatchObject({ catch: { best: score }, flap: { best: 7 } });
            },
        );
    }
});
