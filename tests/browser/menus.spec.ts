import { expect, test } from "./arcade.ts";
import { spyOnAudio } from "./audio.ts";

test("keys start, pause, mute and switch night mode", async ({ arcade, page }) => {
    await arcade.open();
    await arcade.press("night");
    await page.keyboard.press("KeyN");
    await expect(arcade.button("night")).toHaveAttribute("aria-pressed", "false");
    await page.keyboard.press("Space");
    await arcade.reaches("playing");
    await page.keyboard.press("KeyM");
    await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "false");
    for (const key of ["KeyP", "Escape"]) {
        await page.keyboard.press(key);
        await expect(arcade.button("resume")).toBeVisible();
        await page.keyboard.press(key);
        await arcade.reaches("playing");
    }
    await arcade.goHome();
    await page.keyboard.press("Enter");
    await arcade.reaches("playing");
});

test("losing focus pauses, and play returns with it", async ({ arcade, page }) => {
    await arcade.start();
    // Headless Chromium never loses the focus. The desktop tests take it away for real.
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await arcade.reaches("paused");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await arcade.reaches("playing");
});

test("settings change the volume, the language and the sky, and are remembered", async ({ arcade, page }) => {
    await arcade.open();
    await arcade.press("settings");
    await page.getByRole("slider", { name: "Volume" }).fill("35");
    await page.getByRole("button", { name: "Русский" }).click();
    await page.getByRole("button", { name: "Ночной режим" }).click();
    await arcade.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(arcade.button("night")).toHaveAttribute("aria-pressed", "true");
    await arcade.press("settings");
    await expect(page.getByRole("slider", { name: "Громкость" })).toHaveValue("35");
});

test("sound comes out of Web Audio, and stops for a pause", async ({ arcade, page }) => {
    await spyOnAudio(page);
    const state = () => page.evaluate(() => window.audio.state);
    await arcade.start();
    await arcade.scoreAtLeast(1);
    expect(await page.evaluate(() => window.heard)).toEqual(expect.arrayContaining(["0.30", "0.15"]));
    await expect.poll(state).toBe("running");
    await arcade.press("pause");
    await expect.poll(state).toBe("suspended");
    await arcade.press("home");
    await expect.poll(state).toBe("running");
    await expect.poll(state).toBe("suspended");
});
