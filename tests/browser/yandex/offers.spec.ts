import { returning } from "../arcade.ts";
// What a publisher may turn on. The engine's own tests have the rules for when.

import { installClock } from "../clock.ts";
import { expect, test } from "./yandex.ts";

const OFFERS = ["showBannerAdv", "hideBannerAdv", "getFlags", "serverTime", "canReview", "canShowPrompt"];

/** Two runs for nothing, and then a new best. */
async function playToAHappyMoment(portal) {
    for (let run = 0; run < 2; run++) {
        await portal.press("start");
        await portal.goHome();
    }
    await portal.press("start");
    await portal.lose(2);
}

test.beforeEach(({ page }) => installClock(page));

test("the banner shows on homes and in menus, and never over a run or its result", async ({ portal }) => {
    const hasBanner = () => portal.platform(() => platform.hasBanner);
    await portal.enter();
    await expect.poll(hasBanner).toBe(true);
    await portal.press("start");
    await portal.lose();
    expect(await hasBanner()).toBe(false);
    await portal.press("home");
    await expect.poll(hasBanner).toBe(true);
    expect([await portal.calls("showBannerAdv"), await portal.calls("hideBannerAdv")]).toEqual([2, 1]);
});

for (const [isLoggedIn, prompt, other] of [
    [true, "requestReview", "showPrompt"],
    [false, "showPrompt", "requestReview"],
]) {
    test(`a new best brings ${prompt} alone, and the cloud save remembers it`, async ({ portal, page }) => {
        await portal.enter({ isLoggedIn, best: 1 });
        await playToAHappyMoment(portal);
        await expect.poll(() => portal.calls(prompt)).toBe(1);
        await portal.press("home");
        await page.clock.runFor(15_000);
        await expect.poll(() => portal.platform(() => JSON.stringify(platform.cloud))).toContain("prompted");
        expect(await portal.calls(other)).toBe(0);
    });
}

test("a flag puts off the first full-screen ad", async ({ portal }) => {
    await portal.enter({ flags: { adFreeRuns: "2" } });
    await portal.press("start");
    for (const ads of [0, 0, 1]) {
        await portal.lose();
        await portal.press("restart");
        expect(await portal.calls("showFullscreenAdv")).toBe(ads);
    }
});

test("the daily is that of the platform's day, whatever the device's clock says", async ({ portal, page }) => {
    await page.clock.setSystemTime("2031-05-05T12:00Z");
    await returning(page);
    await portal.enter({ aheadMs: Date.parse("2027-03-09T12:00Z") - Date.parse("2031-05-05T12:00Z") });
    await portal.press("today");
    await expect(portal.frame.getByText("Mar 9")).toBeVisible();
});

test("Rush has a board of its own, beside that of stars", async ({ portal }) => {
    const boards = { rush: [{ id: "r", name: "Rusher", score: 900 }], stars: [{ id: "s", name: "Star", score: 70 }] };
    await portal.enter({ isLoggedIn: true, query: "?mode=rush", boards });
    await portal.press("start");
    const score = await portal.scoreAtLeast(1);
    await portal.goHome();
    await expect.poll(() => portal.boardScore("rush")).toBeGreaterThanOrEqual(score);
    await portal.press("leaders");
    await expect(portal.frame.locator(".board li").first()).toContainText("Rusher");
    await portal.frame.locator("#boards").getByText("Stars", { exact: true }).click();
    await expect(portal.frame.locator(".board li").first()).toContainText("Star");
    expect(await portal.boardScore("leader")).toBeUndefined();
});

for (const failure of ["throws", "hangs"]) {
    test(`the game is whole when every one of them ${failure}`, async ({ portal }) => {
        const names = OFFERS.filter((name) => name !== "serverTime" || failure === "throws");
        await portal.enter({
            isLoggedIn: true,
            best: 1,
            failing: Object.fromEntries(names.map((name) => [name, failure])),
        });
        await playToAHappyMoment(portal);
        await expect.poll(() => portal.calls("canReview")).toBe(1);
        await portal.press("home");
        await portal.press("today");
        await portal.press("start");
        await portal.reaches("playing");
    });
}
