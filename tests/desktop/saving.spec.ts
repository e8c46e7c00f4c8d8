import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test } from "./app.ts";

const read = (desktop, name = "profile.json") => readFileSync(join(desktop.data, name), "utf8");

test("quitting in mid-run keeps the score, though a second copy saves and quits later", async ({ desktop }) => {
    const idle = await App.launch(desktop);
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

test("a save that fails is reported, and the old profile is untouched", async ({ desktop }) => {
    copyFileSync("tests/saves/v1.json", join(desktop.data, "profile.json"));
    writeFileSync(join(desktop.data, "profile.json"), read(desktop).replace('"ru"', '"en"'));
    const before = read(desktop);
    // Unlike a read-only folder, this stops root too.
    mkdirSync(join(desktop.data, "profile.backup.tmp"));
    const app = await App.launch(desktop);
    await app.press("sound");
    await expect.poll(() => app.notice()).toContain("can’t save");
    await app.quit();
    expect(read(desktop)).toBe(before);
});
