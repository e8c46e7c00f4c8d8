import { expect, test } from "./arcade.ts";
import { installClock, skipFrames } from "./clock.ts";
import { Hand, middleOf } from "./hand.ts";

test.use({ hasTouch: true, isMobile: true });

const PALM = { x: 4, y: 400 };

test("Pause answers a second finger, and one that slides off it presses nothing", async ({ arcade, page }) => {
    await arcade.start();
    const hand = await Hand.on(page);
    const pause = await middleOf(arcade.button("pause"));
    await hand.put("palm", PALM);
    await hand.put("finger", pause);
    await hand.move("finger", { x: pause.x, y: pause.y + 100 });
    await hand.lift("finger");
    await hand.tap(await middleOf(arcade.button("sound")));
    await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "false");
    await arcade.reaches("playing");

    // Two fingers on one button press it once, and a palm that has rested on one presses nothing.
    const sound = await middleOf(arcade.button("sound"));
    await hand.put("first", { x: sound.x - 8, y: sound.y });
    await hand.put("second", { x: sound.x + 8, y: sound.y });
    await hand.lift("first");
    await hand.lift("second");
    await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "true");
    await hand.put("heel", sound);
    await hand.tap({ x: 10, y: 300 });
    await page.waitForTimeout(1100);
    await hand.lift("heel");
    await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "true");
    await hand.tap(pause);
    await arcade.reaches("paused");
});

test("World's stick goes to the finger that moves, and never to a resting palm", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.start("?game=world&seed=3");
    const [hand, stick] = [await Hand.on(page), page.locator(".stick")];
    const leansUp = async () => {
        const [base, knob] = [await stick.boundingBox(), await stick.locator("i").boundingBox()];
        const lean = (corner, side) => knob[corner] + knob[side] / 2 - base[corner] - base[side] / 2;
        return Math.abs(lean("x", "width")) < 1 && lean("y", "height") < -20;
    };
    await hand.put("palm", PALM);
    await hand.move("palm", { x: PALM.x + 20, y: PALM.y });
    await hand.put("knuckle", { x: 60, y: 300 });
    await hand.put("thumb", { x: 200, y: 400 });
    await hand.move("thumb", { x: 200, y: 300 });
    await expect.poll(leansUp).toBe(true);
    await skipFrames(page, 1000);
    await expect(page.locator(".advice")).not.toHaveAttribute("data-step", "walk");

    await hand.move("knuckle", { x: 80, y: 300 });
    await hand.lift("knuckle");
    await expect.poll(leansUp).toBe(true);
    await hand.lift("thumb");
    await expect(stick).toBeHidden();
});

test("a double tap or click opens a stage's card and leaves it open, but a switch takes both", async ({
    arcade,
    page,
}) => {
    await arcade.open("?game=catch&mode=journey");
    const [hand, card] = [await Hand.on(page), page.getByRole("dialog")];
    await page.evaluate(() => {
        window.clicks = 0;
        document.addEventListener("click", () => window.clicks++);
    });
    const clicks = () => page.evaluate(() => window.clicks);
    await hand.doubleTap(await middleOf(arcade.button("sound")));
    expect(await clicks()).toBe(2);
    await arcade.button("sound").dblclick();
    expect(await clicks()).toBe(4);

    await arcade.press("map");
    for (const press of [(spot) => hand.doubleTap(spot), ({ x, y }) => page.mouse.dblclick(x, y)]) {
        const [stage, before] = [await middleOf(page.locator('[data-stage="1"]')), await clicks()];
        await press(stage);
        await expect(card).toBeVisible();
        expect(await clicks()).toBe(before + 1);
        await page.keyboard.press("Escape");
    }
});

test("a mouse that keeps clicking gets through to what has come up", async ({ arcade, page }) => {
    await arcade.open();
    await arcade.press("settings");
    const { x, y } = await middleOf(arcade.button("back"));
    await page.mouse.move(x, y);
    let clickCount = 2;
    const clickAgain = async () => {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount: clickCount++ });
        return page.getAttribute("body", "data-screen");
    };
    await expect.poll(clickAgain, { intervals: [200] }).toBe("home");
});
