import { seriousFaults } from "../axe.ts";
import { readRoom } from "../page-contract.ts";
import { Arcade, expect, test } from "./arcade.ts";
import { connectGamepad } from "./gamepad.ts";
import { expectToFit } from "./layout.ts";

const HOME = "?game=world&mode=party";

const pressed = (page) =>
    page.locator(".party-choices [aria-pressed=true]").evaluateAll((all) => all.map(({ dataset }) => dataset.value));

test.use({ viewport: { width: 320, height: 480 } });

test("a shared device chooses with a gamepad, keeps one game at least, and plays it", async ({ arcade, page }) => {
    await arcade.open(HOME);
    await arcade.press("together");
    await expect(arcade.button("choices")).toBeVisible();
    const gamepad = await connectGamepad(page);
    await gamepad.press("action");
    await gamepad.press("brush");
    await expect(arcade.button("dismiss")).toBeFocused();
    for (const button of ["up", "right", "action"]) await gamepad.press(button);
    await expect.poll(() => pressed(page)).toContain("hard");
    for (const game of await arcade.button("choose-game").all()) await game.click();
    expect(await pressed(page)).toEqual(["chairs", "hard"]);
    expect(await seriousFaults((script) => page.evaluate(script))).toEqual([]);
    await expectToFit(arcade, 2);

    await gamepad.press("back");
    await expect(arcade.button("choices")).toHaveAccessibleName("Games and robots: Musical chairs, Hard");
    await page.keyboard.press("Space");
    await expect(page.locator("[data-player]")).toHaveCount(2);
    await arcade.press("start");
    await expect(page.locator(".intro")).toContainText("Musical chairs");
});

test("a room's host chooses with keys, and a friend sees it but changes nothing", async ({ context, server }) => {
    const [host, friend] = [new Arcade(await context.newPage(), server.url), new Arcade(await context.newPage(), "")];
    await host.open(HOME);
    await host.press("friends");
    await host.press("create-room");
    await expect(host.button("choices")).toBeVisible();
    await friend.page.goto(`${server.url}?game=world&room=${await host.page.evaluate(readRoom)}`);
    await friend.press("choices");
    await expect(friend.button("choose-bots").first()).toBeDisabled();

    await host.page.keyboard.press("ArrowUp");
    await host.page.keyboard.press("Enter");
    await expect(host.button("dismiss")).toBeFocused();
    for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await host.page.keyboard.press(key);
    await expect.poll(() => pressed(friend.page)).toContain("easy");
    await host.page.keyboard.press("Escape");
    await expect(host.page.locator(".party-choices")).toBeHidden();
    await expectToFit(host, 2);
    await host.press("start");
    await friend.reaches("playing");
    await expect(friend.page.locator(".party-choices")).toBeHidden();
});
