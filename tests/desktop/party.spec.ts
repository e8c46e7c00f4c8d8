import { Arcade } from "../browser/arcade.ts";
import { readSeats } from "../page-contract.ts";
import { App, expect, test } from "./app.ts";

/** Of the meadow's lighter tiles. */
const FLOOR = 0xcdf08f;

test.use({ viewport: { width: 320, height: 400 } });

test("the window hosts a Party for a browser, and starts it", async ({ desktop, page }) => {
    const app = await App.launch(desktop);
    app.xdotool("windowsize", 480, 560);
    await expect.poll(() => app.size()).toEqual([480, 560]);
    await app.choose("world", "party");
    await expect.poll(() => app.attribute("body", "data-mode")).toBe("party");
    for (const action of ["friends", "host", "agree"]) await app.press(action);
    await app.reaches("ready");
    const link = await app.waitFor(() => document.querySelector(".invitation .link").textContent || null);
    const friend = new Arcade(page, link);
    await page.goto(link);
    await friend.reaches("ready");
    await expect.poll(() => desktop.shows(FLOOR)).toBe(true);

    await app.start();
    await friend.reaches("playing");
    await expect.poll(() => app.evaluate(readSeats)).toEqual(["you", "human", "bot", "bot"]);
    const length = await app.hud("time");
    await expect.poll(() => app.hud("time")).toBeLessThan(length);
});
