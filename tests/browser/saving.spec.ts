import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Arcade, expect, PROFILE_KEY, returning, test } from "./arcade.ts";

const stored = (page, key = PROFILE_KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROFILE_KEY, text]);

test("a stored sample opens, and its best is exact though shortened", async ({ arcade, page }) => {
    await arcade.open();
    await store(page, readFileSync("tests/stored/bce6017/profiles/v1.json", "utf8"));
    await arcade.open("");
    expect(await arcade.hud("best")).toBe(1234567890123);
    await expect(page.locator("[data-hud=best]:visible")).toHaveText(/^1,23\sтрлн$/);
});

/** Puts the first account's part of what b9fd219 stored into this browser. */
async function restoreBrowser(page, folder) {
    const values = JSON.parse(readFileSync(`${folder}/local-storage.json`, "utf8"));
    const files = readdirSync(`${folder}/indexed-db`).filter((file) => file.endsWith(".emojireplay"));
    const replays = files.map((file) => [
        basename(file, ".emojireplay"),
        [...readFileSync(`${folder}/indexed-db/${file}`)],
    ]);
    const restore = async ([values, replays]) => {
        Object.assign(localStorage, values);
        const opening = indexedDB.open("emoji-arcade");
        opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("replays");
            for (const [name, bytes] of replays) store.put([name, Uint8Array.from(bytes)], name);
        };
        await new Promise((resolve) => opening.addEventListener("success", resolve));
    };
    await page.evaluate(restore, [values, replays]);
}

test("the store that b9fd219 left opens as that showed it, before and after it is saved", async ({ arcade, page }) => {
    const folder = "tests/stored/b9fd219/browser";
    const shown = JSON.parse(readFileSync(`${folder}/shown-ann.json`, "utf8"));
    await page.goto(`${arcade.url}manifest.json`);
    await restoreBrowser(page, folder);
    for (const version of [1, 2]) {
        expect(JSON.parse(await stored(page)).version).toBe(version);
        await returning(page);
        await arcade.open("");
        await expect(page.locator("html")).toHaveAttribute("lang", shown.language);
        expect(await arcade.hud("stars")).toBe(shown.stars);
        for (const place of ["catch/classic", "catch/rush", "flap/trek"]) {
            const [game, mode] = place.split("/");
            await arcade.open(`?game=${game}&mode=${mode}`);
            expect(await arcade.hud("best")).toBe(shown.modes[place].best);
            await arcade.press("records");
            await expect(arcade.button("watch-latest")).toHaveAttribute("data-value", `${shown.modes[place].latest}`);
        }
        await arcade.open("?game=catch");
        await arcade.press("sound");
        await expect.poll(() => stored(page, `${PROFILE_KEY}.later`)).toBeNull();
    }
});

test("closing in mid-run keeps the score, even with another tab open", async ({ arcade, context, site }) => {
    const other = new Arcade(await context.newPage(), site);
    await other.open();
    await arcade.page.bringToFront();
    await arcade.start();
    const score = await arcade.scoreAtLeast(10);
    await arcade.page.close();

    await other.press("sound");
    await expect.poll(() => other.hud("best")).toBe(score);
    await other.open();
    expect(await other.hud("best")).toBe(score);
});

test("a damaged profile is restored, kept aside and reported", async ({ arcade, page }) => {
    await arcade.start();
    const score = await arcade.scoreAtLeast(1);
    await arcade.goHome();
    await store(page, '{"version":1,"ga');
    await arcade.open();
    expect(await arcade.hud("best")).toBe(score);
    expect(await stored(page, `${PROFILE_KEY}.damaged-1`)).toBe('{"version":1,"ga');
    await expect(page.getByRole("alert")).toContainText("restored");
    await arcade.press("dismiss");
    await expect(page.getByRole("alert")).toBeHidden();
});

test("a profile from a newer version is left alone", async ({ arcade, page }) => {
    await arcade.open();
    await store(page, '{"version":99}');
    await arcade.start();
    await arcade.scoreAtLeast(1);
    await arcade.goHome();
    await expect(page.getByRole("alert")).toContainText("newer version");
    expect(await stored(page)).toBe('{"version":99}');
});

const OBSTACLES = {
    "storage is blocked": () =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("denied", "SecurityError");
            },
        }),
    "storage is full": () => {
        for (let size = 1 << 22, key = 0; size >= 1; key++) {
            try {
                localStorage.setItem(key, "x".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    },
};

for (const [name, obstruct] of Object.entries(OBSTACLES)) {
    test(`when ${name}, the game plays and says that it cannot save`, async ({ arcade, page }) => {
        await page.addInitScript(obstruct);
        await arcade.start();
        const score = await arcade.scoreAtLeast(1);
        await arcade.goHome();
        expect(await arcade.hud("best")).toBe(score);
        await expect(page.getByRole("alert")).toContainText("can’t save");
    });
}
