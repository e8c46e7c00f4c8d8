import { modeButton, readHud } from "../page-contract.ts";
import { lookAt } from "../pixels.ts";
import { slowUnless } from "../slow.ts";
import { expect, test } from "./arcade.ts";
import { skipFrames } from "./clock.ts";
import { seeFlap } from "./flap-pilot.ts";
import { expectToFit } from "./layout.ts";
import { LIVELY } from "./pace.ts";

test.use(LIVELY);

const FLAP = "?game=flap&seed=5";
const HANDS = {
    keyboard: { options: {}, flap: (arcade) => arcade.page.keyboard.press("Space") },
    mouse: { options: { viewport: { width: 800, height: 450 } }, flap: (arcade) => arcade.tap({ x: 40, y: 300 }) },
    touch: { options: { hasTouch: true, isMobile: true }, flap: (arcade) => arcade.tap({ x: 180, y: 400 }) },
};

/** Flies by what the stage shows. The page's clock moves only between looks, so a slow machine flies as well. */
async function flyTo(arcade, score, flap) {
    const look = `[document.body.dataset.screen, (${readHud})("score"), ${lookAt(".flap", seeFlap)}]`;
    await arcade.reaches("playing");
    for (;;) {
        const [screen, scored, isLow] = await arcade.frame.evaluate(look);
        expect(screen).toBe("playing");
        if (scored >= score) return;
        if (isLow) await flap(arcade);
        await skipFrames(arcade.page, 32);
    }
}

for (const [hand, { options, flap }] of Object.entries(HANDS)) {
    test.describe(() => {
        test.use(options);

        test(
            `Flap by ${hand}: home, get ready, score, pause, game over, restart`,
            slowUnless(hand !== "mouse"),
            async ({ arcade, page }) => {
                const press = async (action) => {
                    if (hand !== "keyboard") return arcade.press(action);
                    await expect(arcade.button(action)).toBeEnabled();
                    await arcade.button(action).press("Enter");
                };
                const choose = (game) =>
                    hand === "keyboard" ? page.locator(modeButton(game)).press("Enter") : arcade.choose(game);
                await page.clock.install({ time: 0 });
                await arcade.open();
                await choose("flap");
                await expect(page.locator("body")).toHaveAttribute("data-game", "flap");
                await press("start");
                await arcade.reaches("ready");
                await expect(page.getByText("Get ready!", { exact: true })).toBeVisible();

                await page.clock.pauseAt(600_000);
                await flap(arcade);
                await flyTo(arcade, 2, flap);
                await (hand === "keyboard" ? page.keyboard.press("KeyP") : arcade.press("pause"));
                await arcade.reaches("paused");
                await page.clock.resume();
                await press("resume");

                await arcade.reaches("over");
                expect([await arcade.hud("score"), await arcade.hud("best")]).toEqual([2, 2]);
                await expect(page.getByText("New best!", { exact: true })).toBeVisible();
                await expect(page.getByText("Next medal at 10")).toBeVisible();
                await press("restart");
                await arcade.reaches("ready");
                await press("home");
                await choose("catch");
                expect(await arcade.hud("best")).toBe(0);
                await arcade.open(FLAP);
                expect(await arcade.hud("best")).toBe(2);
            },
        );
    });
}

test("ten pipes earn a medal, which is kept", async ({ arcade, page }) => {
    await page.clock.install({ time: 0 });
    await arcade.open(FLAP);
    await arcade.press("start");
    await page.clock.pauseAt(600_000);
    await page.keyboard.press("Space");
    await flyTo(arcade, 10, HANDS.keyboard.flap);
    await page.clock.resume();
    await arcade.reaches("over");
    await expect(page.locator("#over").getByText("Bronze medal")).toBeVisible();
    await arcade.open(FLAP);
    await expect(page.locator("[data-medal=bronze]")).toHaveAttribute("data-value", "1");
});

test("a press flaps, and neither its release nor a held key does", async ({ arcade, page }) => {
    await arcade.open(FLAP);
    await arcade.press("start");
    await page.mouse.move(100, 300);
    await page.mouse.down();
    await expect(page.locator("body")).toHaveAttribute("data-screen", /playing|over/);
    await arcade.press("restart");
    await page.mouse.up();
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Space", repeat: true })));
    await arcade.reaches("ready");
});

test("Flap's code is fetched only when it is chosen, and its absence is explained", async ({
    arcade,
    page,
    complaints,
}) => {
    await arcade.open();
    await page.route("**/assets/*", (route) => route.abort());
    await arcade.choose("flap");
    await expect(page.getByRole("alert")).toContainText("didn’t load");
    await expect(page.locator("body")).toHaveAttribute("data-game", "catch");
    expect(complaints.splice(0).join()).toContain("ERR_FAILED");
});

test.describe(() => {
    test.use({ locale: "ru" });

    test("Flap's screens fit every size", async ({ arcade, page }) => {
        await arcade.open(FLAP);
        await expect(arcade.button("start")).toBeEnabled();
        await expectToFit(arcade);
        await arcade.press("start");
        await expectToFit(arcade);
        await page.keyboard.press("Space");
        await arcade.reaches("over");
        await expectToFit(arcade);
    });
});
