import { startServer } from "../server.ts";
import { Arcade, expect, test } from "./arcade.ts";
import { test as onPortal } from "./yandex/yandex.ts";

const ELSEWHERE = "data:text/html,elsewhere";

async function back(arcade, ...screens) {
    for (const screen of screens) {
        await arcade.page.evaluate(() => history.back());
        await arcade.reaches(screen);
    }
}

async function expectBackToLeave(page) {
    await page.waitForFunction(() => !history.state?.entries);
    await page.goBack();
    await expect(page).toHaveURL(ELSEWHERE);
}

test("Back closes a menu, pauses a run, and leaves only from a home", async ({ arcade, page }) => {
    await page.goto(ELSEWHERE);
    await arcade.open("");
    await arcade.press("settings");
    await arcade.press("keys");
    await back(arcade, "settings", "home");
    await arcade.press("start");
    await back(arcade, "paused");
    await arcade.press("resume");
    await arcade.reaches("playing");
    await back(arcade, "paused", "home");
    await expect(page).toHaveURL(arcade.url);
    await expectBackToLeave(page);
});

test("the page's own buttons, Forward and a reload leave no entries behind", async ({ arcade, page }) => {
    await page.goto(ELSEWHERE);
    await arcade.open("");
    await arcade.choose("flap");
    await arcade.press("start");
    await page.keyboard.press("Space");
    await arcade.press("restart");
    await arcade.press("home");
    await page.waitForFunction(() => !history.state?.entries);
    await page.evaluate(() => new Promise((done) => addEventListener("popstate", done) || history.forward()));
    await arcade.reaches("home");
    await arcade.press("settings");
    await page.reload();
    await arcade.reaches("home");
    await expectBackToLeave(page);
});

test("the address follows the game and the mode, keeps what is not ours, and survives a reload", async ({
    arcade,
    page,
}) => {
    await arcade.open("?from=friend");
    await arcade.choose("flap");
    await expect(page).toHaveURL(`${arcade.url}?from=friend&game=flap`);
    await page.reload();
    await expect(page.locator("body")).toHaveAttribute("data-game", "flap");
    await arcade.choose("catch");
    await arcade.choose("catch", "rush");
    await expect(page).toHaveURL(`${arcade.url}?from=friend&game=catch&mode=rush`);
});

test("in a room, Back pauses and then gives up the seat and its address", async ({ page }) => {
    const server = await startServer();
    const arcade = new Arcade(page, server.url);
    await page.goto(ELSEWHERE);
    await arcade.open("?game=world");
    await arcade.press("friends");
    await arcade.press("create-room");
    await expect(page).toHaveURL(/room=\w{5}$/);
    await page.reload();
    await arcade.reaches("playing");
    await back(arcade, "paused", "home");
    await expect(page).toHaveURL(`${server.url}?game=world`);
    await expectBackToLeave(page);
    await server.stop();
});

onPortal(
    "in a portal's frame the history is left alone, and a reload still keeps the game",
    async ({ portal, page }) => {
        await portal.enter({ query: "" });
        const read = () => portal.frame.evaluate(() => [history.length, history.state, location.href]);
        const before = await read();
        await portal.choose("flap");
        await portal.press("start");
        await portal.reaches("ready");
        expect(await read()).toEqual(before);
        await page.reload();
        await expect(page.frameLocator("iframe").locator("body")).toHaveAttribute("data-game", "flap");
        portal.frame = page.frames()[1];
    },
);
