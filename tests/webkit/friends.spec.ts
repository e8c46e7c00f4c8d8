import { Arcade } from "../browser/arcade.ts";
import { editAndTest, FIRST_BOSS_BEATEN } from "../desktop/editing.ts";
import { MADE } from "../made-stages.ts";
import { countStamps, readRoom, readSeats } from "../page-contract.ts";
import { expect, test } from "./browser.ts";

test("a room is shared with Chromium, and each sees the other's stamps", async ({ webkit, site, page }) => {
    await webkit.open("?game=world");
    for (const action of ["friends", "create-room"]) await webkit.press(action);
    await webkit.reaches("playing");
    await page.goto(`${site.url}?game=world&room=${await webkit.evaluate(readRoom)}`);
    await new Arcade(page, site.url).reaches("playing");
    await expect.poll(() => webkit.evaluate(readSeats)).toEqual(["you", "human", "bot", "bot"]);
    // A figure that is knocked out cannot stamp, so each takes up the brush until both have been heard from.
    await expect(async () => {
        await webkit.strike("q");
        await page.keyboard.press("KeyQ");
        for (const viewer of [webkit, page]) {
            expect(Math.min(...(await viewer.evaluate(countStamps)).slice(0, 2))).toBeGreaterThan(0);
        }
    }).toPass();
    await page.close();
});

test.describe("on a first visit", () => {
    test.use({ profile: null });

    test("a made stage is played from its link", async ({ webkit }) => {
        const [{ code, name }] = MADE;
        await webkit.open(`?made=${code}`, "made");
        await expect.poll(() => webkit.evaluate(() => document.querySelector("#made h2")?.textContent)).toBe(name);
        await webkit.photograph("card");
        await webkit.start();
        await webkit.score();
    });
});

test.describe("after the first boss", () => {
    test.use({ profile: FIRST_BOSS_BEATEN });

    test("a wave is added and dragged, the stage is tested, and the draft outlasts a reload", async ({ webkit }) => {
        await webkit.open();
        const waves = await editAndTest(webkit);
        for (const action of ["pause", "leave"]) await webkit.press(action);
        await webkit.reaches("editor");
        await webkit.reload("editor");
        await expect.poll(() => webkit.evaluate(() => document.querySelectorAll("[data-wave]").length)).toBe(waves);
    });
});
