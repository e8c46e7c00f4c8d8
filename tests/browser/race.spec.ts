// What is the race's own. together.spec.ts has the players' input, and the arcade's tests have whole matches.

import { PLAYER_COLOURS } from "../../ui/base/together/colours.ts";
import { lookAt } from "../pixels.ts";
import { expect, returning, test } from "./arcade.ts";
import { installClock, skipFrames } from "./clock.ts";

const SAMPLE = "tests/stored/unreleased/replays/flap-race.emojireplay";
const KEYS = ["Space", "Enter", "b", "h"];

/** Runs in the page. How many pixels have each colour. */
function countColours({ data }, colours) {
    const pixels = new Uint32Array(data.buffer);
    return colours.map((colour) => {
        const wanted = Number.parseInt(`ff${colour.match(/\w\w/g).reverse().join("")}`, 16);
        return pixels.filter((pixel) => pixel === wanted).length;
    });
}

test("a race is fetched only when wanted, shows four birds, gives a round's cup, and leaves Trek as it was", async ({
    arcade,
    page,
}) => {
    const fetched = [];
    page.on("response", (response) => response.url().endsWith(".js") && fetched.push(response.text()));
    const hasRace = async () => (await Promise.all(fetched)).some((code) => code.includes("race-cups"));
    await installClock(page);
    await arcade.open("?game=flap&mode=trek&seed=5");
    await expect(page.locator(".trek canvas").first()).toBeVisible();
    expect(await hasRace()).toBe(false);

    await arcade.press("together");
    await expect.poll(hasRace).toBe(true);
    for (const key of KEYS) await page.keyboard.press(key);
    await arcade.press("start");
    await arcade.reaches("playing");
    await skipFrames(page, 4000);
    const shown = await page.evaluate(lookAt(".trek >", countColours, PLAYER_COLOURS));
    expect(Math.min(...shown)).toBeGreaterThan(100);
    await expect(page.locator(".trek-hud")).toBeHidden();

    const winner = page.locator("[data-player][data-value='1']:visible");
    while ((await winner.count()) === 0) await skipFrames(page, 2000);
    await expect(page.locator(".race-cups .emoji")).toHaveCount(1);
    await expect(winner.locator(".race-cups .emoji")).toBeVisible();

    await arcade.goHome();
    await arcade.press("start");
    await arcade.reaches("ready");
    await page.keyboard.press("Space");
    await expect(page.locator(".trek-hud")).toBeVisible();
    await expect(page.locator(".trek .surface:visible")).toHaveCount(1);
});

test("a race's replay is drawn in the viewer, and plays to its end", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open();
    await arcade.press("records");
    await arcade.upload("open-replay", SAMPLE);
    await expect(page.locator("#replay canvas").first()).toBeVisible();
    expect(await arcade.watchToEnd()).toBe(3);
    const [first, second] = await page.evaluate(lookAt("#replay", countColours, PLAYER_COLOURS));
    expect(Math.min(first, second)).toBeGreaterThan(30);
});
