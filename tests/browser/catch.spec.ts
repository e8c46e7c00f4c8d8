import { slowUnless } from "../slow.ts";
import { expect, test } from "./arcade.ts";
import { installClock } from "./clock.ts";
import { LIVELY } from "./pace.ts";

test.use(LIVELY);

/** Four of its first ten emoji are bad, and none of the first three. */
const HAZARDS_SEED = 929;

const HANDS = {
    mouse: { viewport: { width: 1280, height: 720 } },
    touch: { hasTouch: true, isMobile: true },
};

const positions = (page) =>
    page.$$eval("[data-kind]", (all) => all.map((one) => Math.round(one.getBoundingClientRect().y)));

for (const [hand, options] of Object.entries(HANDS)) {
    test.describe(`by ${hand}`, slowUnless(hand === "touch"), () => {
        test.use(options);

        test("a whole run: catch, level up, pause, game over, continue, reload", async ({ arcade, page }) => {
            // The mouse plays on the real clock throughout, so the touch run need not wait for the bar as well.
            if (hand === "touch") await installClock(page);
            const lose = () => (hand === "touch" ? arcade.skipToResult() : arcade.reaches("over"));
            await arcade.start("");
            await expect(page.locator("#hint")).toHaveText("Tap the fruit!");
            await arcade.catchUntil(async () => (await arcade.hud("level")) === 2);
            await expect(page.locator(".banner")).toContainText("Level 2");

            await arcade.find("good");
            await arcade.press("pause");
            await arcade.reaches("paused");
            const frozen = { bar: await arcade.bar(), emoji: await positions(page) };
            await arcade.press("sound");
            await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "false");
            expect({ bar: await arcade.bar(), emoji: await positions(page) }).toEqual(frozen);
            await arcade.press("resume");
            await arcade.reaches("playing");
            const score = await arcade.scoreAtLeast((await arcade.hud("score")) + 1);

            await lose();
            await expect(page.locator("[data-kind]")).toHaveCount(0);
            await expect(page.getByText("New best!", { exact: true })).toBeVisible();
            await expect(page.locator("[data-caught=🍓]")).toHaveAttribute("data-value", /^[1-9]/);
            await arcade.press("continue");
            await arcade.reaches("playing");
            expect([await arcade.hud("score"), await arcade.hud("level")]).toEqual([score, 2]);

            await lose();
            await expect(page.getByText("Continues used: 1")).toBeVisible();
            await expect(arcade.button("continue")).toHaveCount(0);
            await arcade.press("restart");
            await arcade.reaches("playing");
            expect([await arcade.hud("score"), await arcade.hud("level")]).toEqual([0, 1]);

            await page.reload();
            await arcade.reaches("home");
            expect(await arcade.hud("best")).toBe(score);
            await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "false");
        });

        test("a bad catch takes a tenth of the score and halves the bar", async ({ arcade, page }) => {
            await arcade.start(`?seed=${HAZARDS_SEED}`);
            await arcade.scoreAtLeast(10);
            // Read at the very press, because the bar is draining.
            await page.evaluate(() => {
                const read = () => ({
                    score: Number(document.querySelector("[data-hud=score]").dataset.value),
                    bar: Number(document.querySelector("[role=progressbar]").getAttribute("aria-valuenow")),
                });
                addEventListener("pointerdown", () => Object.assign(window, { before: read() }), { capture: true });
                addEventListener("pointerdown", () => Object.assign(window, { after: read() }));
            });
            const lastPress = () => page.evaluate(() => ({ before: window.before, after: window.after }));
            await expect(async () => {
                await arcade.tap(await arcade.find("bad"));
                const { before, after } = await lastPress();
                expect(after.score).toBeLessThan(before.score);
            }).toPass({ intervals: [0] });

            const { before, after } = await lastPress();
            expect(after.score).toBe(before.score - Math.floor(before.score / 10));
            expect(Math.abs(after.bar - before.bar / 2)).toBeLessThanOrEqual(1);
        });
    });
}

test.describe("with two fingers", () => {
    test.use(HANDS.touch);

    test("both catch at once", async ({ arcade, page, context }) => {
        const screen = await context.newCDPSession(page);
        await arcade.start();
        await expect(async () => {
            const touchPoints = await page.$$eval("[data-kind=good]", (all) =>
                all.slice(-2).map((one, id) => {
                    const { x, y, width, height } = one.getBoundingClientRect();
                    return { id, x: x + width / 2, y: y + height / 2 };
                }),
            );
            expect(touchPoints).toHaveLength(2);
            await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
            const catches = await page.locator(".points:not(.loss)").count();
            await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            expect(catches).toBe(2);
        }).toPass({ intervals: [1000] });
    });
});

test("emoji can still be caught where they are drawn after the window changes shape", async ({ arcade, page }) => {
    await arcade.start();
    await arcade.find("good");
    await page.setViewportSize({ width: 1400, height: 500 });
    await expect.poll(async () => (await page.locator("#field").boundingBox()).width).toBeGreaterThan(800);
    const { width, height } = await page.locator("#field").boundingBox();
    expect(width / height).toBeLessThanOrEqual(2.001);
    expect(await arcade.scoreAtLeast(15)).toBeGreaterThanOrEqual(15);
});

test("taps that outlast the run fall through the result to the game", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.start();
    await page.evaluate(() => {
        new MutationObserver(() => {
            const { x, y, width, height } = document.querySelector("#over .story").getBoundingClientRect();
            window.underFinger ??= document
                .elementFromPoint(x + width / 2, y + height / 2)
                .closest("button, #catch").id;
        }).observe(document.body, { attributeFilter: ["data-screen"] });
    });
    await arcade.skipToResult();
    expect(await page.evaluate(() => window.underFinger)).toBe("catch");
    await expect(arcade.button("restart")).toBeEnabled();
});

test("a second action key presses while the first is still down", async ({ arcade, page }) => {
    await arcade.start();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.down("Space");
    await page.evaluate(() => {
        window.presses = 0;
        const count = (changes) => {
            presses += changes
                .flatMap(({ addedNodes }) => [...addedNodes])
                .filter((one) => one.matches?.(".ripple, .burst")).length;
        };
        new MutationObserver(count).observe(document.querySelector("#field"), { childList: true, subtree: true });
    });
    await page.keyboard.press("Enter");
    await expect.poll(() => page.evaluate(() => presses)).toBe(1);
});
