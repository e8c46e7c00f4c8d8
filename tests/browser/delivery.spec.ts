import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Arcade, expect, test } from "./arcade.ts";

const FIRST_DOWNLOAD_BUDGET = 200_000;

test.describe("in Russian, which needs both fonts", () => {
    test.use({ locale: "ru" });

    test("the first download is within budget, and the engine is a real .wasm", async ({ arcade, page }) => {
        const responses = [];
        page.on("response", (response) => response.url().startsWith("http") && responses.push(response));
        await arcade.start();
        await arcade.scoreAtLeast(1);
        const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
        const total = sizes.reduce((sum, size) => sum + size);
        console.log(`First download: ${total} bytes gzipped`);
        expect(total).toBeLessThanOrEqual(FIRST_DOWNLOAD_BUDGET);
        expect(responses.filter((response) => response.url().endsWith(".wasm"))).toHaveLength(1);
    });
});

test("it plays and saves when index.html is opened from disk", async ({ page }) => {
    const arcade = new Arcade(page, pathToFileURL("dist/web/index.html").href);
    await arcade.start();
    const score = await arcade.scoreAtLeast(1);
    await arcade.open();
    expect(await arcade.hud("best")).toBe(score);
});

test("it plays in silence without Web Audio", async ({ arcade, page }) => {
    await page.addInitScript(() => delete window.AudioContext);
    await arcade.start();
    expect(await arcade.scoreAtLeast(1)).toBeGreaterThan(0);
});

test("an engine that fails to load gives a plain message", async ({ page, site, complaints }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(site);
    await expect(page.getByText("The game could not start")).toBeVisible();
    expect(complaints.splice(0)).not.toEqual([]);
});
