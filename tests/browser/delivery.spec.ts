import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { modeButton } from "../page-contract.ts";
import { Arcade, expect, test } from "./arcade.ts";
import { expectWhole, withholdTheRest } from "./first-download.ts";

const FIRST_DOWNLOAD_BUDGET = 250_000;
/** For what follows straight after the home, by itself. */
const REST_BUDGET = 100_000;
const GAME_BUDGET = 100_000;

/** They are fetched once a run has begun, whichever the game, and nothing waits for them. */
const MISSIONS = /\/assets\/(missions|music|twists)-/;

/** Chromium asks for it again whenever the address changes, and its headless shell never does. */
const TAB_ICON = /\/assets\/icon-/;

/** What the page fetches from now on, but for the tab's icon. */
function watchDownloads(page) {
    const responses = [];
    page.on("response", (response) => {
        if (response.url().startsWith("http") && !TAB_ICON.test(response.url())) responses.push(response);
    });
    return responses;
}

/** Without the missions and the music, unless `areMissions`. */
async function gzipped(responses, areMissions = false) {
    // A module is fetched before it is imported, and the tests' site lets nothing be cached.
    const once = [...new Map(responses.map((response) => [response.url(), response])).values()];
    const counted = once.filter((response) => MISSIONS.test(response.url()) === areMissions);
    const sizes = await Promise.all(counted.map(async (response) => gzipSync(await response.body()).length));
    return sizes.reduce((sum, size) => sum + size, 0);
}

for (const locale of ["ru", "tr"]) {
    test.describe(`in ${locale}, which needs more than one font`, () => {
        test.use({ locale });

        test("the first download is within budget, and is all that the home and a run need", async ({
            arcade,
            page,
        }) => {
            await withholdTheRest(page);
            const responses = watchDownloads(page);
            await arcade.openFirst("");
            await expectWhole(page);
            const fonts = await page.evaluate(() =>
                document.fonts.ready.then((all) =>
                    [...all].filter(({ status }) => status !== "unloaded").map(({ family }) => family),
                ),
            );
            expect(fonts.join()).toMatch(/^("?First Nunito"?,?)+$/);
            await arcade.press("start");
            await arcade.scoreAtLeast(1);
            await expectWhole(page);
            await arcade.press("pause");
            await expectWhole(page);
            const icon = await page.request.get(await page.locator("link[rel=icon]").evaluate((link) => link.href));
            const total = await gzipped([...responses, icon]);
            console.log(`First download in ${locale}: ${total} bytes gzipped`);
            expect(total).toBeLessThanOrEqual(FIRST_DOWNLOAD_BUDGET);
            expect(responses.filter((response) => response.url().endsWith(".wasm"))).toHaveLength(1);
        });
    });
}

test.describe(() => {
    test.use({ locale: "ru" });

    test("the rest follows by itself, and is within budget", async ({ arcade, page }) => {
        const release = await withholdTheRest(page);
        await arcade.openFirst("");
        await page.evaluate(() => document.fonts.ready);
        const responses = watchDownloads(page);
        await release();
        await arcade.hasTheRest();
        await expect(page.locator(".poster img")).toHaveCount(7);
        await page.waitForLoadState("networkidle");
        const total = await gzipped(responses);
        console.log(`The rest: ${total} bytes more`);
        expect(total).toBeGreaterThan(3000);
        expect(total).toBeLessThanOrEqual(REST_BUDGET);
    });
});

test("a press of play that comes while its mode loads counts, for that mode alone", async ({ arcade, page }) => {
    await arcade.open();
    const held = [];
    await page.route("**/assets/*", (route) => void held.push(route));
    await page.locator(modeButton("flap")).hover();
    await page.mouse.down();
    const kinds = () => [...new Set(held.map((route) => extname(route.request().url())))].sort();
    await expect.poll(kinds).toEqual([".css", ".js", ".wasm"]);
    await page.mouse.up();
    await page.keyboard.press("Enter");
    await expect(arcade.button("start")).toHaveAttribute("aria-busy", "true");
    await arcade.choose("flap", "trek");
    await expect(arcade.button("start")).toHaveAttribute("aria-busy", "false");
    await arcade.button("start").click({ force: true });
    await page.unroute("**/assets/*");
    await arcade.reaches("ready");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "trek");
});

test("the missions and the music come with the first run, alone, and are within budget", async ({ arcade, page }) => {
    await arcade.open();
    await page.waitForLoadState("networkidle");
    const responses = watchDownloads(page);
    await arcade.press("start");
    await page.locator("#missions").waitFor({ state: "attached" });
    const total = await gzipped(responses, true);
    console.log(`missions: ${total} bytes more`);
    expect(total).toBeGreaterThan(3000);
    expect(total).toBeLessThanOrEqual(GAME_BUDGET);
    expect(await gzipped(responses)).toBe(0);
});

for (const game of ["flap", "world"]) {
    test(`${game}'s code and art come only when it is chosen, and are within budget`, async ({ arcade, page }) => {
        await arcade.open();
        await page.waitForLoadState("networkidle");
        const responses = watchDownloads(page);
        await arcade.choose(game);
        await arcade.press("start");
        const total = await gzipped(responses);
        console.log(`${game}: ${total} bytes more`);
        expect(total).toBeGreaterThan(3000);
        expect(total).toBeLessThanOrEqual(GAME_BUDGET);
    });

    test(`${game} starts when index.html is opened from disk`, async ({ page }) => {
        const arcade = new Arcade(page, pathToFileURL("dist/web/index.html").href);
        await arcade.open(`?game=${game}`);
        await arcade.press("start");
        await expect(page.locator(`.${game} canvas`).first()).toBeVisible();
        await expect(page.locator(game === "flap" ? ".ready" : ".scoreboard")).toHaveCSS("position", "absolute");
    });
}

for (const mode of ["rush", "journey"]) {
    test(`${mode}'s code and art are within budget, and it starts from disk too`, async ({ arcade, page }) => {
        await arcade.open();
        await page.waitForLoadState("networkidle");
        const responses = watchDownloads(page);
        await arcade.choose("catch", mode);
        await arcade.press("start");
        const total = await gzipped(responses);
        console.log(`${mode}: ${total} bytes more`);
        expect(total).toBeGreaterThan(3000);
        expect(total).toBeLessThanOrEqual(GAME_BUDGET);

        await new Arcade(page, pathToFileURL("dist/web/index.html").href).start(`?mode=${mode}`);
        await expect(page.locator(`.${mode}-hud`)).toHaveCSS("display", "flex");
    });
}

for (const [game, mode] of [
    ["flap", "trek"],
    ["world", "party"],
]) {
    test(`${mode}'s code and art are within budget, and it starts from disk too`, async ({ arcade, page }) => {
        await arcade.open(`?game=${game}`);
        await page.waitForLoadState("networkidle");
        const responses = watchDownloads(page);
        await arcade.choose(game, mode);
        await arcade.press("start");
        const total = await gzipped(responses);
        console.log(`${mode}: ${total} bytes more`);
        expect(total).toBeGreaterThan(3000);
        expect(total).toBeLessThanOrEqual(GAME_BUDGET);

        const fromDisk = new Arcade(page, pathToFileURL("dist/web/index.html").href);
        await fromDisk.open(`?game=${game}&mode=${mode}`);
        await fromDisk.press("start");
        await expect(page.locator(`.${mode} canvas`).first()).toBeVisible();
    });
}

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

for (const [what, files] of Object.entries({
    "main script": "**/assets/index-*.js",
    "style sheet": "**/assets/index-*.css",
    assets: "**/assets/*",
})) {
    test(`a page whose ${what} went with a new release says so, and offers a reload`, async ({
        arcade,
        page,
        complaints,
    }) => {
        await page.route(files, (route) => route.fulfill({ status: 404 }));
        await page.goto(arcade.url);
        await expect(page.getByText("The game could not start")).toBeInViewport();
        await page.unroute(files);
        await page.getByRole("link", { name: "Reload" }).click();
        await arcade.reaches("home");
        expect(complaints.splice(0)).not.toEqual([]);
    });
}

test("offline, a menu that has not come says so and leaves the player in place, and comes later", async ({
    arcade,
    page,
    context,
    complaints,
}) => {
    await arcade.open("?game=flap");
    await expect(arcade.button("start")).toBeEnabled();
    await context.setOffline(true);
    await arcade.press("settings");
    await arcade.press("comfort");
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    expect(await page.evaluate(() => ({ ...document.body.dataset }))).toMatchObject({
        game: "flap",
        screen: "settings",
    });
    await context.setOffline(false);
    await arcade.press("comfort");
    await expect(page.locator("#comfort .rows")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_INTERNET_DISCONNECTED");
});
