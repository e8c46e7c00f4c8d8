import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { listen } from "../browser/arcade.ts";
import { findLoneEmoji, readHud } from "../page-contract.ts";
import { countColours, lookAt } from "../pixels.ts";

/** Playwright needs its own build of Firefox. Puppeteer drives an ordinary one, over WebDriver BiDi. */
const test = base.extend({
    firefox: [
        // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
        async ({}, use) => {
            const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
            await use(browser);
            await browser.close();
        },
        { scope: "worker" },
    ],
    tab: async ({ firefox }, use) => {
        const { origin, close } = await listen(sirv("dist/web", { dev: true }));
        const [page, errors] = [await firefox.newPage(), []];
        page.on("pageerror", (error) => errors.push(String(error)));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await page.setViewport({ width: 500, height: 700 });
        await use({
            page,
            open: (query) => page.goto(`${origin}/${query}`),
            reaches: (screen) => page.waitForSelector(`body[data-screen=${screen}]`),
            async press(action) {
                const find = (selector) => [...document.querySelectorAll(selector)].find((one) => one.offsetWidth > 0);
                await (await page.waitForFunction(find, {}, `button[data-action=${action}]:enabled`)).click();
            },
        });
        if (process.env.SCREENSHOTS) await page.screenshot({ path: test.info().outputPath("last.png") });
        await page.close();
        close();
        expect(errors).toEqual([]);
    },
});

function expectPainted(page, game) {
    return expect.poll(() => page.evaluate(lookAt(`.${game}`, countColours))).toBeGreaterThan(100);
}

test("Catch: a catch, Back to the pause, and a best that outlasts a reload", async ({ tab }) => {
    const { page, open, press, reaches } = tab;
    await open("?seed=5");
    await reaches("home");
    await press("start");
    while ((await page.evaluate(readHud, "score")) === 0) {
        const { x, y } = await (await page.waitForFunction(findLoneEmoji, {}, "good")).jsonValue();
        await page.mouse.click(x, y);
    }
    await page.evaluate(() => history.back());
    await reaches("paused");
    const score = await page.evaluate(readHud, "score");
    await press("home");
    await page.waitForFunction(() => !history.state?.entries);
    await page.reload();
    await reaches("home");
    expect(await page.evaluate(readHud, "best")).toBe(score);
});

test("Flap: it is painted, and a crash leads to a result and a retry", async ({ tab }) => {
    const { page, open, press, reaches } = tab;
    await open("?game=flap");
    await reaches("home");
    await press("start");
    await reaches("ready");
    await expectPainted(page, "flap");
    await page.keyboard.press(" ");
    await reaches("over");
    await press("restart");
    await reaches("ready");
});

test("World: it is painted, the figure walks, and Finish leads to a result", async ({ tab }) => {
    const { page, open, press, reaches } = tab;
    await open("?game=world&seed=5");
    await reaches("home");
    await press("start");
    await reaches("playing");
    await expectPainted(page, "world");
    for (const key of ["d", "s"]) await page.keyboard.down(key);
    await page.waitForSelector(".advice:not([data-step=walk])");
    await press("finish");
    await page.waitForSelector(".summary", { visible: true });
});
