import { clearUpTo, expect, returning, test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { clear } from "./journey.ts";

test("a test is left for the editor, and its clear leads to the share sheet", async ({ arcade, page }) => {
    await installClock(page);
    await clearUpTo(page, 10);
    await arcade.open("");
    for (const action of ["workshop", "new-stage", "test", "pause", "leave"]) await arcade.press(action);
    await arcade.reaches("editor");
    await arcade.press("test");
    await arcade.reaches("playing");
    await clear(arcade);

    await expect(page.locator("#over h2")).toHaveText("Ready to share!");
    await expect(page.locator(".makers-score b")).toHaveText(String(await arcade.hud("score")));
    await arcade.press("share-stage");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page).toHaveURL(/[?]made=EAW7/);
});

test("a draft is cleared from its card while the editor has yet to come @slow", async ({ arcade, page }) => {
    await installClock(page);
    await clearUpTo(page, 10);
    await arcade.open("");
    for (const action of ["workshop", "new-stage", "add-wave"]) await arcade.press(action);
    await expect(page).toHaveURL(/[?]edit=\d/);
    await page.route(/workshop-editor.*wasm/, () => {});
    await arcade.open("");
    await arcade.press("workshop");
    await page.locator("[data-made]").click();
    await arcade.press("start");
    await arcade.reaches("playing");
    await clear(arcade);
    await expect(page.locator("#over h2")).toHaveText("Ready to share!");
});

test("the replay of a made stage plays for somebody who has never opened the workshop", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open("");
    await arcade.press("records");
    await arcade.upload("open-replay", "tests/stored/unreleased/replays/journey-made.emojireplay");
    expect(await arcade.watchToEnd()).toBe(6);
    await expect(page.locator("#backdrop")).toHaveAttribute("data-land", "snow");
    await expect(page.locator(".cell [data-goal=boss]")).toBeVisible();
});
