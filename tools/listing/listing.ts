// Makes the store listing's pictures and videos by playing the web build. `cargo xtask listing` runs it.

import { mkdirSync, readFileSync } from "node:fs";
import { type Browser, type Page, test } from "@playwright/test";
import { type PreviewServer, preview } from "vite";
import { film } from "./camera.ts";

const OUT = "dist/listing";
const LONGEST_VIDEO_SECONDS = 27;
const PLATFORMS = {
    desktop: { width: 1280, height: 720, scale: 1.5 },
    mobile: { width: 360, height: 640, scale: 3 },
};

let server: PreviewServer;

test.beforeAll(async () => {
    mkdirSync(OUT, { recursive: true });
    server = await preview({ mode: "web", preview: { port: 0 } });
});
test.afterAll(() => server.close());

async function open(browser: Browser, locale: string, width: number, height: number, scale = 1): Promise<Page> {
    const page = await browser.newPage({ locale, viewport: { width, height }, deviceScaleFactor: scale });
    await page.goto(`${server.resolvedUrls?.local[0]}?seed=5`);
    await page.locator("body[data-screen=home]").waitFor();
    await page.evaluate(() => document.fonts.ready);
    return page;
}

/** Catches the best emoji that is well into its flight, about three a second, until `isDone`. */
async function playCatch(page: Page, isDone: () => Promise<boolean> | boolean): Promise<void> {
    while (!(await isDone())) {
        const target = await page.$$eval("[data-kind=good], [data-kind=bonus]", (all) => {
            const best = all
                .filter((one) => one.getBoundingClientRect().y < innerHeight * 0.62)
                .sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex))[0];
            const box = best?.getBoundingClientRect();
            return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        });
        if (target) await page.mouse.click(target.x, target.y - 8);
        await page.waitForTimeout(250);
        // The player is not infallible, and the show must go on.
        const again = page.locator("[data-action=restart]:enabled:visible");
        if (await again.count()) await again.click();
    }
}

const atLevel = (page: Page, level: number) => async (): Promise<boolean> =>
    Number(await page.locator("[data-hud=level]").getAttribute("data-value")) >= level;

const after = (seconds: number): (() => boolean) => {
    const end = Date.now() + 1000 * seconds;
    return () => Date.now() > end;
};

test("icon", async ({ page }) => {
    await page.setViewportSize({ width: 512, height: 512 });
    // The platform rounds the corners itself.
    await page.setContent(`<body style="margin:0">${readFileSync("icons/icon.svg", "utf8").replace(/ rx="112"/, "")}`);
    await page.screenshot({ path: `${OUT}/icon.png` });
});

for (const language of ["en", "ru"]) {
    test(`${language} cover`, async ({ browser }) => {
        const page = await open(browser, language, 800, 470);
        await page.click("[data-action=free-play]");
        await page.addStyleTag({ path: "tools/listing/cover.css" });
        await page.waitForFunction(() => !document.querySelector(".hero .diorama:not([hidden]) img:not([src])"));
        await page.screenshot({ path: `${OUT}/${language}/cover.png` });
        await page.close();
    });

    for (const [platform, { width, height, scale }] of Object.entries(PLATFORMS)) {
        test(`${language} ${platform} screenshots`, async ({ browser }) => {
            const page = await open(browser, language, width, height, scale);
            const shoot = (name: string): Promise<unknown> =>
                page.screenshot({ path: `${OUT}/${language}/${platform}-${name}.png` });
            await page.keyboard.press("Enter");
            await playCatch(page, atLevel(page, 4));
            await shoot("catch-day");
            await playCatch(page, atLevel(page, 6));
            await page.keyboard.press("KeyN");
            await playCatch(page, after(2.5));
            await shoot("catch-night");
            await page.close();
        });
    }

    test(`${language} video`, async ({ browser }) => {
        const page = await open(browser, language, 1280, 720);
        await page.keyboard.press("Enter");
        await playCatch(page, atLevel(page, 4));
        await film(page, `${OUT}/${language}/video.mp4`, LONGEST_VIDEO_SECONDS, async () => {
            await playCatch(page, after(15));
            await page.keyboard.press("KeyN");
            await playCatch(page, after(10));
        });
        await page.close();
    });
}
