import { EDGE_NOISE, rememberPicture } from "../pixels.ts";
import { Arcade, expect, PROFILE_KEY, returning, test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { connectGamepad } from "./gamepad.ts";
import { findFaults } from "./layout.ts";

test("with forced colours, a full bar and an empty one differ", async ({ arcade, page }) => {
    await page.emulateMedia({ forcedColors: "active" });
    await installClock(page);
    await arcade.start();
    await arcade.press("pause");
    await page.addStyleTag({ content: "#pause { display: none }" });
    const picture = async (percent) => {
        await page.addStyleTag({ content: `.fill { transform: translateX(${percent - 100}%) !important }` });
        return page.getByRole("progressbar").screenshot();
    };
    const [full, empty, emptyAgain] = [await picture(100), await picture(0), await picture(0)];
    expect([empty.equals(emptyAgain), empty.equals(full)]).toEqual([true, false]);
});

test("a minimum font size of 24 px breaks no layout, and taps still land", async ({
    playwright,
    launchOptions,
    site,
}) => {
    const browser = await playwright.chromium.launch({
        ...launchOptions,
        args: ["--blink-settings=minimumFontSize=24"],
    });
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    const arcade = new Arcade(page, site);
    const expectToFit = () => expect.poll(() => page.evaluate(findFaults)).toEqual([]);
    await installClock(page);
    await arcade.open("");
    await expect(page.locator(".font-probe")).toHaveCSS("font-size", "24px");
    await expectToFit();
    await arcade.press("settings");
    await expectToFit();
    await arcade.press("back");
    await arcade.press("start");
    await arcade.scoreAtLeast(1);
    await arcade.skipToResult();
    await expectToFit();
    await browser.close();
});

test("a window that a zoom has made tiny still shows everything", async ({ arcade, page }) => {
    await page.setViewportSize({ width: 426, height: 240 });
    await arcade.open("");
    const faults = await page.evaluate(findFaults);
    expect(faults.filter((fault) => !fault.endsWith("is too small"))).toEqual([]);
    await arcade.press("start");
    await arcade.scoreAtLeast(1);
});

/** Runs in the page. Keeps every canvas, so that a test can do to them all what a lost graphics process does. */
function trackCanvases() {
    const canvases = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...options) {
        canvases.add(this);
        return getContext.apply(this, options);
    };
    window.loseContexts = () => {
        for (const canvas of [...canvases]) {
            canvas.dispatchEvent(new Event("contextlost"));
            canvas.getContext("2d")?.reset();
            canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
            if (canvas.getContext("2d")) canvas.dispatchEvent(new Event("contextrestored"));
        }
    };
}

for (const [game, look, noise] of [
    ["flap", "bundled", 0],
    ["world", "ascii", EDGE_NOISE],
]) {
    test(`${game} is drawn again after its canvases lose their contexts`, async ({ arcade, page }) => {
        await page.addInitScript(trackCanvases);
        await page.addInitScript(
            ([key, look]) => localStorage.setItem(key, JSON.stringify({ version: 1, settings: { comfort: { look } } })),
            [PROFILE_KEY, look],
        );
        await arcade.open(`?game=${game}&seed=5`);
        await page.waitForLoadState("networkidle");
        await arcade.press("start");
        if (game === "flap") await page.keyboard.press("Space");
        await page.keyboard.press("p");
        await arcade.reaches("paused");
        // The pause is painted in the frame that was already asked for.
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const changes = await rememberPicture(page, `.${game}`, noise);
        await page.evaluate(() => loseContexts());
        await expect.poll(changes).toBe(0);
    });
}

test("axes that rest at −1 do nothing, even after a pedal has been pressed and let go", async ({ arcade, page }) => {
    await arcade.open("");
    const gamepad = await connectGamepad(page, [0, -1, -1, -1]);
    for (const pedal of [-1, 0, 1, 0, -1]) {
        await page.evaluate((pedal) => pad.axes.splice(1, 1, pedal), pedal);
        await gamepad.polled(2);
    }
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    await page.evaluate(() => pad.axes.splice(0, 1, 1));
    await expect(arcade.button("start")).toBeFocused();
});

test("a gamepad enters a seed on a keypad, and its Back closes only that", async ({ arcade, page }) => {
    await returning(page);
    await arcade.open("");
    await arcade.press("today");
    await arcade.press("friends-code");
    const { press } = await connectGamepad(page);
    await page.focus("[name=seed]");
    for (const button of ["action", "back"]) await press(button);
    await expect(page.locator("[name=seed]")).toBeFocused();
    for (const button of ["action", "action", "right", "action", "down", "down"]) await press(button);
    await expect(page.getByRole("button", { name: "Done" })).toBeFocused();
    await press("action");
    await expect(page).toHaveURL(/seed=12$/);
    await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a keyboard player has the reticle and its keys from the start, and after a pause", async ({ arcade, page }) => {
    await arcade.open();
    await page.keyboard.press("Enter");
    await expect(page.locator("#hint")).toHaveText("Aim with the arrows, catch with Space");
    for (const screen of ["playing", "paused", "playing"]) {
        await arcade.reaches(screen);
        await expect(page.locator(".reticle")).toBeVisible();
        await page.keyboard.press("p");
    }
});

test("Keys gives plain names, says why it refuses one, and World's lessons follow it", async ({ arcade, page }) => {
    await arcade.open("?game=world");
    await arcade.press("settings");
    await arcade.press("keys");
    await page.locator("[data-command=up]").click();
    await page.keyboard.press("F2");
    await expect(page.locator("#keys").getByRole("status")).toContainText("F2 has a job already");
    await page.keyboard.press("Numpad8");
    await expect(page.locator("[data-command=up] kbd")).toHaveText("Num 8");
    await arcade.press("back");
    await arcade.press("back");
    await arcade.press("start");
    await expect(page.locator(".advice")).toHaveText("Walk with Num 8 A S D or the arrows");

    const face = () => arcade.button("faces").locator("img").getAttribute("src");
    await arcade.press("faces");
    const fifth = await page.locator("[data-action=cheeky] img").getAttribute("src");
    for (let count = 0; count < 4; count++) await page.keyboard.press("e");
    await expect(page.locator("[data-seat=you] img")).toHaveAttribute("src", fifth);
    expect(await face()).toBe(fifth);
});

test("a bonus is explained until it has been caught, and the pause lists all four", async ({ arcade, page }) => {
    // This seed begins with dynamite.
    await arcade.start("?seed=87");
    await expect(page.locator("#hint")).toHaveText("Clears the spikes");
    await expect(async () => {
        await arcade.tap(await arcade.find("bonus"));
        await expect(page.locator("#hint")).toHaveText("Tap the fruit!", { timeout: 500 });
    }).toPass();
    await arcade.press("pause");
    await expect(page.locator(".bonuses li")).toHaveText([/spikes/, /shower/, /Double/, /Half/]);
});

test("a gamepad keeps the screen awake, until it is left alone", async ({ arcade, page }) => {
    await installClock(page);
    await page.addInitScript(() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => ({ count: ++window.locks, release: () => window.locks-- });
    });
    await arcade.open();
    const pad = await connectGamepad(page);
    const locks = () => page.evaluate(() => window.locks);
    await pad.polled();
    expect(await locks()).toBe(0);
    await pad.press("down");
    await pad.press("up");
    expect(await locks()).toBe(1);
    await page.clock.fastForward(61_000);
    await expect.poll(locks).toBe(0);
});
