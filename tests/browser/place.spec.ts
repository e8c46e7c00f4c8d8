import { clearUpTo, expect, returning, test } from "./arcade.ts";

const MENUS = "settings looks comfort keys data missions wardrobe records album today map".split(" ");

/** Runs in the page. Whether the focus is on something that is in sight and not covered. */
function isFocusInSight() {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return document.activeElement !== document.body && document.activeElement.contains(top);
}

async function tabRound(page, stops) {
    for (const key of ["Tab", "Shift+Tab"]) {
        for (let stop = 0; stop < stops; stop++) {
            await page.keyboard.press(key);
            expect(await page.evaluate(isFocusInSight), `${key}, ${stop + 1} times`).toBe(true);
        }
    }
}

test("every menu takes the focus, and Back returns it to the menu's button", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open("?game=catch&mode=journey");
    await expect(arcade.button("map")).toBeVisible();
    const seen = [];
    const explore = async () => {
        for (const menu of MENUS) {
            if (seen.includes(menu) || (await arcade.button(menu).count()) === 0) continue;
            seen.push(menu);
            await arcade.button(menu).press("Enter");
            await arcade.reaches(menu);
            await expect(page.locator(`[data-on=${menu}] h2`).first()).toBeVisible();
            if (menu !== "album") await expect.poll(() => page.evaluate(isFocusInSight), { message: menu }).toBe(true);
            await explore();
            await page.keyboard.press("Escape");
            await expect(arcade.button(menu)).toBeFocused();
        }
    };
    await explore();
    expect(seen).toEqual(expect.arrayContaining(["keys", "wardrobe", "album", "today", "map"]));
});

test("Tab stays off what a stage's card or a pause covers", async ({ arcade, page }) => {
    await arcade.open("?game=catch&mode=journey");
    await arcade.press("map");
    await page.locator('[data-stage="1"]').press("Enter");
    await tabRound(page, 3);

    await arcade.start("?game=world&mode=party");
    await page.keyboard.press("Escape");
    await tabRound(page, 7);
});

test("the map keeps its place when the phone turns", async ({ arcade, page }) => {
    await clearUpTo(page, 34);
    await arcade.open("?game=catch&mode=journey");
    await arcade.press("map");
    const middle = async (selector) => {
        const { y, height } = await page.locator(selector).boundingBox();
        return y + height / 2;
    };
    const offMiddle = async () => Math.abs((await middle('[data-stage="35"]')) - (await middle("#map .scroll")));
    for (const [width, height] of [
        [640, 320],
        [360, 640],
    ]) {
        await expect(page.locator('[data-stage="35"]')).toBeInViewport();
        await page.setViewportSize({ width, height });
        await expect.poll(offMiddle).toBeLessThan(50);
    }
});

test("Keys stops waiting for a key when it is left", async ({ arcade, page }) => {
    await arcade.open();
    for (const menu of ["settings", "keys"]) await arcade.press(menu);
    const row = page.locator("[data-command=action]");
    await row.click();
    await expect(row).toHaveAttribute("aria-pressed", "true");
    for (const button of ["back", "keys"]) await arcade.press(button);
    await page.keyboard.press("KeyJ");
    await expect(row.locator("kbd")).toHaveText("Space");
});
