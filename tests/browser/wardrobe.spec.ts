import english from "../../ui/base/text/en.ts";
import { lookAt } from "../pixels.ts";
import { expect, PROFILE_KEY, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { connectGamepad } from "./gamepad.ts";

/** Enough for rank 8, which has given an item for each game. */
const STARS = 28;

const item = (page, id) => page.locator(`button[data-item=${id}]`);

/** Runs in the page. How many pixels are exactly this colour. */
function countPixels({ data }, colour) {
    const wanted = new Uint32Array(new Uint8Array([...colour, 255]).buffer)[0];
    return new Uint32Array(data.buffer).filter((one) => one === wanted).length;
}

test.beforeEach(async ({ arcade, page }) => {
    await page.addInitScript(
        ([key, stars]) => {
            localStorage[key] ??= JSON.stringify({
                version: 1,
                goals: { stars },
                games: { catch: { counts: { "🍓": 50 } } },
            });
        },
        [PROFILE_KEY, STARS],
    );
    await arcade.open();
    await arcade.press("wardrobe");
    await arcade.reaches("wardrobe");
});

test("every item has a picture and a name of its own, and a locked one also says how to get it", async ({ page }) => {
    await expect(item(page, "bubble-kitten")).toHaveText(/Kittens/);
    await expect(item(page, "bubble-kitten").locator(".new")).toBeVisible();
    await expect(item(page, "bird-dragon")).toBeDisabled();
    await expect(item(page, "bird-dragon")).toHaveText(/^Dragon Rank \d+/);
    await expect(item(page, "outfit-chef")).toContainText("Boss of stage 30");
    await expect(item(page, "hat-straw")).toContainText("Sun hat Feed Pip 250 times");

    for (const shelf of await page.locator("#wardrobe ul").all()) {
        await shelf.scrollIntoViewIfNeeded();
        await expect(shelf.locator(".item:empty")).toHaveCount(0);
    }
    const shown = await page
        .locator("button[data-item]")
        .evaluateAll((all) => all.map((one) => [one.dataset.item, one.querySelector("img").src]));
    expect(new Set(shown.map(([, picture]) => picture)).size).toBe(shown.length);
    const named = Object.keys(english.phrases).filter((key) =>
        /^(bird|trail|outfit|stamp|bubble|burst|hat)-/.test(key),
    );
    expect(shown.map(([id]) => id).sort()).toEqual(named.sort());
});

test("keys and a gamepad reach the items, and what is worn outlasts a reload", async ({ arcade, page }) => {
    await item(page, "bubble-plain").focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(item(page, "bubble-kitten")).toHaveAttribute("aria-pressed", "true");
    await expect(item(page, "bubble-plain")).toHaveAttribute("aria-pressed", "false");

    const gamepad = await connectGamepad(page);
    await item(page, "bird-plain").focus();
    for (const button of ["right", "action", "down", "down", "left"]) await gamepad.press(button);
    await expect(item(page, "bird-pig")).toHaveAttribute("aria-pressed", "true");
    await expect(item(page, "bird-dragon").locator("..")).toBeFocused();
    await expect(item(page, "bird-dragon")).toBeInViewport();
    await gamepad.press("back");
    await arcade.reaches("home");

    await arcade.open();
    await arcade.press("wardrobe");
    await expect(item(page, "bird-pig")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#wardrobe .new:visible")).toHaveCount(0);
});

test("what is worn is seen in each game, and a bad emoji keeps its look and a gold one its gold", async ({
    arcade,
    page,
}) => {
    for (const id of ["bubble-kitten", "burst-hearts", "bird-pig", "outfit-pirate"]) await item(page, id).click();
    await item(page, "hat-party").click();
    await arcade.press("back");
    const partyHat = /M42(%20| )33/;
    await expect(page.locator("#home .mascot img")).toHaveAttribute("src", partyHat);

    const pixels = (selector, colour) => expect.poll(() => page.evaluate(lookAt(selector, countPixels, colour)));
    await arcade.choose("flap");
    await arcade.press("start");
    await pixels(".flap", [255, 134, 135]).toBeGreaterThan(100);
    await arcade.open("?game=world&seed=5");
    await arcade.press("start");
    await pixels(".world", [57, 64, 94]).toBeGreaterThan(30);
    await arcade.start("?game=world&mode=party&seed=5");
    await pixels(".party", [57, 64, 94]).toBeGreaterThan(15);

    await installClock(page);
    await arcade.start("?game=catch&mode=rush&seed=5");
    const expectNext = async (kind, property, value) => {
        const flight = page.locator(`#field .flight.${kind}`).first();
        while (!(await flight.count())) await skip(page, 500);
        await expect(flight).toHaveCSS(property, value);
    };
    await expect(page.locator(".pip img")).toHaveAttribute("src", partyHat);
    await expectNext("high", "border-image-source", /image\/png/);
    await expectNext("bad", "border-image-source", "none");
    await expectNext("newest", "background-image", /rgb\(255, 182, 28\)/);
    await page.emulateMedia({ contrast: "more" });
    await expectNext("high", "border-image-source", "none");
});
