import { SLOW } from "../slow.ts";
import { App, expect, test } from "./app.ts";

test.use({ hasOpenGl: true });

/** Of a locked item's outline, on the card. */
const OUTLINE_GREY = 0xb9b8b5;

test("the wardrobe's items are painted in the window", SLOW, async ({ desktop }) => {
    const app = await App.launchReturning(desktop);
    expect(desktop.shows(OUTLINE_GREY)).toBe(false);
    await app.press("wardrobe");
    await expect.poll(() => desktop.shows(OUTLINE_GREY)).toBe(true);
});
