import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { verify } from "../binaries.ts";
import { RETURNING } from "../browser/arcade.ts";
import { findFaults } from "../browser/layout.ts";
import { standIn } from "../browser/yandex/stand-in.ts";
import { FIRST_BOSS_BEATEN } from "../desktop/editing.ts";
import { catchUntilHeard } from "../desktop/hearing.ts";
import { expect, test } from "./browser.ts";

const PARTS = Object.keys(JSON.parse(readFileSync("dist/engine/parts.json", "utf8")));
/** Every mode and every match has one. What a room recorded cannot be verified. */
const REPLAYS = readdirSync("tests/stored", { recursive: true })
    .filter((file) => /\b(runs|replays)\/.*\.emojireplay$/.test(file) && !file.includes("online"))
    .map((file) => resolve("tests/stored", file));
/** A mode of Catch, the buttons that lead on from its home, and the screen that they reach. */
const SCREENS = [
    ...["today", "missions", "wardrobe", "leaders", "settings", "workshop"].map((name) => ["classic", [name], name]),
    ["classic", [], "home"],
    ["classic", ["settings", "privacy"], "privacy"],
    ["classic", ["workshop", "new-stage"], "editor"],
    ["journey", ["map"], "map"],
    ["rush", ["together"], "join"],
];

test.describe("after the first boss", () => {
    test.use({ profile: { ...RETURNING, ...FIRST_BOSS_BEATEN } });

    test("every part loads, every stored replay ends on its native score, and the screens fit", async ({
        webkit,
        site,
    }) => {
        expect(REPLAYS.length).toBeGreaterThan(20);
        site.scripts.set("/sdk.js", `() => { window.platform = { language: "en" }; (${standIn})(); }`);
        await webkit.open();
        await expect.poll(() => site.parts).toContain("portal");
        site.scripts.delete("/sdk.js");

        await webkit.open();
        await webkit.press("records");
        for (const file of REPLAYS) {
            await webkit.reaches("records");
            await webkit.upload("#records [type=file]", file);
            expect(verify(file), file).toContain(`score: ${await webkit.watchToEnd()}\n`);
            await webkit.press("back");
        }

        for (const [mode, actions, screen] of SCREENS) {
            await webkit.open(`?game=catch&mode=${mode}`);
            for (const action of actions) await webkit.press(action);
            await webkit.reaches(screen);
            await expect.poll(() => webkit.evaluate(findFaults), { message: screen }).toEqual([]);
            await webkit.photograph(screen);
        }
        await webkit.open("?game=catch");
        await webkit.start();
        await expect.poll(() => site.parts).toContain("music");
        await webkit.open("?game=world");
        await webkit.press("online");
        await webkit.reaches("playing");
        await expect.poll(() => PARTS.filter((part) => !site.parts.includes(part))).toEqual([]);
    });
});

test.describe("on a first visit", () => {
    test.use({ profile: null });

    test("sound starts with the first press, and the choice of silence outlasts a reload", async ({
        webkit,
        desktop,
    }) => {
        const recording = desktop.record();
        await webkit.open();
        await webkit.photograph("home");
        await webkit.start();
        await catchUntilHeard(webkit, recording);
        await webkit.press("sound");
        const isOn = () => webkit.attribute("[data-action=sound]", "aria-pressed");
        await expect.poll(isOn).toBe("false");
        await webkit.reload();
        expect(await isOn()).toBe("false");
    });
});

test("the page's errors are heard, and it can reach no address but 127.0.0.1", async ({ webkit, site }) => {
    const ourSiteByName = site.url.replace("127.0.0.1", "localhost");
    site.scripts.set("/sdk.js", () => {
        console.error("logged");
        Promise.reject("rejected");
        throw new Error("thrown");
    });
    await webkit.call("POST", "/url", { url: site.url });
    await expect.poll(() => site.complaints).toEqual(expect.arrayContaining(["logged", "rejected", "Error: thrown"]));
    await webkit.call("POST", "/url", { url: ourSiteByName });
    await expect.poll(() => site.complaints).toContain(`asked for ${ourSiteByName}`);
    site.complaints.length = 0;
});
