import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { Arcade, clearUpTo, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";

/** Journey's stages come first among the stored codes. */
const CODES = readFileSync("tests/stored/unreleased/stages.tsv", "utf8").match(/^\w+/gm);

/** Runs in the page. The pictures of the emoji that can be seen in a screen's preview. */
function inSight() {
    const preview = [...document.querySelectorAll(".rehearsal")].find((one) => one.offsetWidth > 0);
    const box = preview?.getBoundingClientRect();
    const isInSight = (flight) => {
        const { left, top, width } = flight.getBoundingClientRect();
        return width > 4 && left + width > box.left && left < box.right && top + width > box.top && top < box.bottom;
    };
    return [...(preview?.querySelectorAll(".flight") ?? [])].filter(isInSight).map((one) => one.firstChild.src);
}

test("the preview shows an edit before the next frame, goes on for ever, and rests once it is left", async ({
    arcade,
    page,
}) => {
    await installClock(page);
    await clearUpTo(page, 10);
    await page.goto(`${arcade.url}?made=${CODES[0]}`);
    await arcade.press("remix");
    await arcade.reaches("editor");
    await page.locator("#editor [data-tab=emoji]").click();

    const banana = page.locator("#editor [data-pick=🍌]").first();
    const [picture, shown] = await banana.evaluate((key, inSight) => {
        key.click();
        return [key.querySelector("img").src, Function(`return (${inSight})()`)()];
    }, String(inSight));
    expect(new Set(shown)).toEqual(new Set([picture]));

    for (const ms of [3000, 7000, 60_000]) {
        await skip(page, ms);
        expect(new Set(await page.evaluate(inSight))).toEqual(new Set([picture]));
    }
    await arcade.press("test");
    await expect(page.locator(".rehearsal .flight")).toHaveCount(0);
});

test("a card that is opened from disk has the pictures of a land that the player has not reached", async ({ page }) => {
    const arcade = new Arcade(page, pathToFileURL("dist/web/index.html").href);
    await page.goto(`${arcade.url}?made=${CODES[58]}`);
    await expect.poll(() => page.evaluate(inSight)).not.toEqual([]);
    for (const picture of await page.evaluate(inSight)) expect(picture).toMatch(/<path|<circle/);
});
