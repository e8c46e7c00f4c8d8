import { expect, test } from "./arcade.ts";
import { installClock } from "./clock.ts";

const actions = (page, selector) =>
    page.locator(`${selector}:visible`).evaluateAll((all) => all.map((one) => one.dataset.action));

test("a first visit has seven pictured modes and four controls, and a mode brings its own", async ({
    arcade,
    page,
}) => {
    await arcade.open("");
    const others = () => actions(page, "button:not([data-action=mode])");
    expect(await others()).toEqual(["start", "settings", "night", "sound"]);
    const modes = page.locator("button[data-action=mode]:visible");
    await expect(modes).toHaveText(["Classic", "Rush", "Journey", "Classic", "Trek", "Roam", "Party"]);
    const drawn = () => modes.locator("img").evaluateAll((all) => all.filter((one) => one.naturalWidth > 0).length);
    await expect.poll(drawn).toBe(7);

    await arcade.choose("flap", "trek");
    await expect(page.locator("[data-action=mode][aria-pressed=true]")).toHaveText("Trek");
    await arcade.choose("catch", "journey");
    await expect.poll(others).toEqual(["start", "map", "settings", "night", "sound"]);
});

test("a restart clears the sky, and a result says why it came and keeps some buttons for later", async ({
    arcade,
    page,
}) => {
    await installClock(page);
    await arcade.start();
    await arcade.scoreAtLeast(1);
    await arcade.press("pause");
    await arcade.reaches("paused");
    const flights = await page.locator("[data-kind]").elementHandles();
    await arcade.press("restart");
    await arcade.reaches("playing");
    expect(await arcade.hud("score")).toBe(0);
    for (const flight of flights) expect(await flight.evaluate((one) => one.matches("#field [data-kind]"))).toBe(false);

    await arcade.skipToResult();
    await expect(page.locator("#over .reason")).toHaveText("The bar ran empty");
    await expect(arcade.button("follow")).toBeEnabled();
    expect(await actions(page, "#over button")).toEqual(["follow", "home", "restart", "more"]);
    await arcade.press("more");
    await expect(arcade.button("share")).toBeEnabled();
    await arcade.press("restart");
    await arcade.skipToResult();
    await expect(arcade.button("share")).toHaveCount(0);
});
