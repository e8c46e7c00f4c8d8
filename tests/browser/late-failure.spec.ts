import { expect, PROFILE_KEY, returning, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { expectWhole, withholdTheRest } from "./first-download.ts";

/** Longer than the page waits on a line that brings nothing. */
const STALL_MS = 25_000;

/** Holds back every fetch of the page's later parts. The function returned fails them, and restores the network. */
async function holdFetches(page) {
    const held = [];
    await page.route("**/assets/*.{js,css,wasm}", (route) => void held.push(route));
    return async () => {
        expect(held).not.toEqual([]);
        for (const route of held) await route.abort();
        await page.unroute("**/assets/*.{js,css,wasm}");
        // Nothing on the page marks a failure that is ignored, so this gives a wrong reaction time to show.
        await page.waitForTimeout(500);
    };
}

async function startCatch(arcade) {
    await arcade.press("start");
    await arcade.reaches("playing");
}

async function expectRunToGoOn(arcade, complaints) {
    expect(await arcade.page.locator("body").getAttribute("data-screen")).toBe("playing");
    await arcade.scoreAtLeast(1);
    await arcade.goHome();
    await expect(arcade.page.getByRole("alert")).toBeHidden();
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
}

test("a game that fails to load after it was left ends no run, and loads when next chosen", async ({
    arcade,
    page,
    complaints,
}) => {
    await arcade.open();
    const fail = await holdFetches(page);
    await arcade.choose("flap");
    await arcade.choose("catch");
    await startCatch(arcade);
    await fail();
    await expectRunToGoOn(arcade, complaints);

    await arcade.choose("flap");
    await arcade.press("start");
    await arcade.reaches("ready");
    await expect(page.locator(".ready")).toHaveCSS("position", "absolute");
});

test("a menu that fails to load after it was left ends no run, and loads when next opened", async ({
    arcade,
    page,
    complaints,
}) => {
    await returning(page);
    await arcade.open();
    const fail = await holdFetches(page);
    await arcade.press("records");
    await arcade.reaches("records");
    await page.keyboard.press("Escape");
    await startCatch(arcade);
    await fail();
    await expectRunToGoOn(arcade, complaints);

    await arcade.press("records");
    await expect(page.locator(".plot")).toHaveCSS("display", "flex");
});

test("a replay's renderer that fails to load after it was left ends no run", async ({ arcade, page, complaints }) => {
    await returning(page);
    await arcade.open();
    await arcade.press("records");
    await expect(arcade.button("open-replay")).toBeVisible();
    const fail = await holdFetches(page);
    await arcade.upload("open-replay", "tests/stored/bce6017/replays/v1-catch.emojireplay");
    await arcade.reaches("replay");
    await arcade.press("back");
    await arcade.press("back");
    await startCatch(arcade);
    await fail();
    await expectRunToGoOn(arcade, complaints);
});

test("a game whose rules do not come says so, for its replay too, and plays once they do", async ({
    arcade,
    page,
    complaints,
}) => {
    await returning(page);
    await arcade.open();
    await page.route("**/assets/flap-*.wasm", (route) => route.abort());
    await arcade.choose("flap");
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    await expect(page.locator("body")).toHaveAttribute("data-game", "catch");
    await arcade.press("records");
    await expect(page.getByRole("alert")).toBeHidden();
    await arcade.upload("open-replay", "tests/stored/bce6017/replays/v1-flap.emojireplay");
    await expect(page.getByRole("alert")).toContainText("That didn’t load");

    await page.unroute("**/assets/flap-*.wasm");
    await arcade.upload("open-replay", "tests/stored/bce6017/replays/v1-flap.emojireplay");
    expect(await arcade.watchToEnd()).toBeGreaterThan(0);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});

test("a run that ends on a stalled line is saved, says so, and gets its result at the next try", async ({
    arcade,
    page,
}) => {
    await installClock(page);
    const release = await withholdTheRest(page);
    await arcade.openFirst("");
    await startCatch(arcade);
    await arcade.scoreAtLeast(1);
    await arcade.skipToResult();
    const score = await arcade.hud("score");
    await skip(page, STALL_MS);
    await expect(page.locator("#stand-in")).toContainText(`Score${score}`);
    await expect(page.getByRole("status").filter({ hasText: "That didn’t load" })).toBeVisible();
    await expect(arcade.button("home")).toBeVisible();
    await expectWhole(page);
    const saved = await page.evaluate((key) => JSON.parse(localStorage[key]), PROFILE_KEY);
    expect(saved.games.catch.best).toBe(score);

    await arcade.press("try-again");
    await expect(page.locator("#loading")).toBeVisible();
    await release();
    await expect(arcade.button("restart")).toBeEnabled();
    await expectWhole(page);
});

test("settings that wait for the rest can be left, and open once it comes by itself", async ({
    arcade,
    page,
    complaints,
}) => {
    await page.route("**/assets/rest-*.css", (route) => route.abort());
    await arcade.openFirst("");
    await arcade.press("settings");
    await expect(arcade.button("try-again")).toBeVisible();
    await expect(page.locator("#settings")).toBeHidden();
    await arcade.press("back");
    await expect(page.locator("#stand-in")).toBeHidden();
    await arcade.press("settings");
    await page.unroute("**/assets/rest-*.css");
    await expect(page.locator("#languages")).toHaveCSS("display", "grid");
    await expect(page.locator("#languages")).toBeVisible();
    await expectWhole(page);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});

test("a mode whose download stalls says so, and loads when next chosen", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.open();
    await page.route("**/assets/*.wasm", () => {});
    await arcade.choose("flap");
    await skip(page, STALL_MS);
    await expect(page.getByRole("alert")).toContainText("That didn’t load");
    await page.unroute("**/assets/*.wasm");
    await arcade.choose("flap");
    await arcade.press("start");
    await arcade.reaches("ready");
});

test("a reload plays on without the rest, and a record's replay outlasts such visits", async ({
    arcade,
    page,
    complaints,
}) => {
    await page.route("**/assets/rest-*.wasm", (route) => route.abort());
    await arcade.openFirst("");
    await startCatch(arcade);
    const score = await arcade.scoreAtLeast(1);
    await arcade.goHome();
    await arcade.openFirst("?game=catch");
    await startCatch(arcade);
    await arcade.goHome();
    await page.unroute("**/assets/rest-*.wasm");
    await arcade.open("?game=catch");
    await arcade.press("records");
    await arcade.press("watch-best");
    expect(await arcade.watchToEnd()).toBe(score);
    for (const complaint of complaints.splice(0)) expect(complaint).toContain("ERR_FAILED");
});

test("the code for a match fails to come, and the chosen mode stays, then or later", async ({
    arcade,
    page,
    complaints,
}) => {
    await arcade.open("?game=catch&mode=rush");
    await expect(arcade.button("start")).toHaveAttribute("aria-disabled", "false");
    await page.route("**/assets/together-*", (route) => route.abort());
    await arcade.press("together");
    await expect(page.getByRole("alert")).toBeVisible();
    await arcade.reaches("home");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "rush");
    await arcade.press("dismiss");

    await page.unroute("**/assets/together-*");
    const held = [];
    await page.route("**/assets/court-*", (route) => void held.push(route));
    await arcade.press("together");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await arcade.press("back");
    await expect(arcade.button("start")).toHaveAttribute("aria-disabled", "false");
    for (const route of held) await route.abort();
    // Nothing on the page marks a failure that is ignored, so this gives a wrong reaction time to show.
    await page.waitForTimeout(500);
    await expect(page.locator("body")).toHaveAttribute("data-mode", "rush");
    await startCatch(arcade);
    await expectRunToGoOn(arcade, complaints);
});
