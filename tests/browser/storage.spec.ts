import { Arcade, expect, PROFILE_KEY, test } from "./arcade.ts";
import { expectToFit } from "./layout.ts";

test("a tab stores its change again when another's save, made without it, replaces its own", async ({
    arcade,
    context,
    site,
}) => {
    const other = new Arcade(await context.newPage(), site);
    await Promise.all([arcade.open(), other.open()]);
    await arcade.press("night");
    await other.page.evaluate(
        (key) => localStorage.setItem(key, '{"version":2,"settings":{"volume":[9,30]}}'),
        PROFILE_KEY,
    );
    const settings = () => other.page.evaluate((key) => JSON.parse(localStorage.getItem(key)).settings, PROFILE_KEY);
    await expect.poll(settings).toMatchObject({ volume: [9, 30], night: [expect.any(Number), true] });
});

test("the browser is asked to keep its storage, and if it will not, a player with many stars is offered a copy", async ({
    arcade,
    page,
}) => {
    await page.addInitScript((key) => {
        localStorage.setItem(key, '{"version":2,"goals":{"stars":25}}');
        window.requests = 0;
        navigator.storage.persist = async () => ++window.requests < 0;
    }, PROFILE_KEY);
    await arcade.start();
    expect(await page.evaluate(() => requests)).toBe(0);
    await arcade.goHome();
    await expect(page.getByRole("alert")).toContainText("may erase your progress");
    await expectToFit(arcade);
    await arcade.press("accept");
    await expect(arcade.button("export")).toBeVisible();
    expect(await page.evaluate(() => requests)).toBe(1);
});
