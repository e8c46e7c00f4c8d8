import { seriousFaults } from "../axe.ts";
import { verify } from "../binaries.ts";
import { findFormation } from "../page-contract.ts";
import { slowUnless } from "../slow.ts";
import { expect, PROFILE_KEY, returning, test } from "./arcade.ts";
import { installClock, skip } from "./clock.ts";
import { expectToFit, expectToFitIn } from "./layout.ts";
import { DECORATED } from "./pace.ts";

const RUSH = "?game=catch&mode=rush&seed=5";

const modeButton = (page, mode) => page.locator(`button[data-action=mode][data-game=catch][data-value=${mode}]`);

const SLIDES = {
    async mouse({ page }, [first, ...rest]) {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        for (const { x, y } of rest) await page.mouse.move(x, y);
        await page.mouse.up();
    },
    async touch({ page }, way) {
        const screen = await page.context().newCDPSession(page);
        for (const [index, point] of way.entries()) {
            await screen.send("Input.dispatchTouchEvent", {
                type: index ? "touchMove" : "touchStart",
                touchPoints: [point],
            });
        }
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
};

/** Slides through formations until one stroke has made a combo of four. Only its first point is a press. */
async function slideThroughOne(arcade, hand = "mouse") {
    await expect(async () => {
        const before = await arcade.hud("combo");
        await SLIDES[hand](arcade, await (await arcade.frame.waitForFunction(findFormation)).jsonValue());
        expect((await arcade.hud("combo")) - before).toBeGreaterThanOrEqual(4);
    }).toPass({ intervals: [0] });
}

for (const [hand, options] of Object.entries({
    mouse: { viewport: { width: 1280, height: 720 } },
    touch: { hasTouch: true, isMobile: true },
})) {
    test.describe(`by ${hand}`, slowUnless(hand === "touch"), () => {
        test.use({ ...options, ...DECORATED });

        test("a whole Rush: slide, get a grade, save it, race it, and watch it after a reload", async ({
            arcade,
            page,
        }) => {
            await installClock(page);
            await arcade.start(RUSH);
            await expect(page.locator("[role=progressbar]")).toBeHidden();
            await expect(page.locator("[data-lead]")).toBeHidden();
            await slideThroughOne(arcade, hand);
            const score = await arcade.hud("score");
            await arcade.skipToResult();

            await expect(page.locator("#over .reason")).toHaveText("Time’s up!");
            await expect(page.locator("[data-grade]")).toHaveAttribute("data-grade", "D");
            await expect(page.locator("[data-figure=longestCombo]")).toHaveAttribute("data-value", /^([4-9]|\d\d)$/);
            await expect(arcade.button("continue")).toHaveCount(0);
            expect([await arcade.hud("time"), await arcade.hud("best")]).toEqual([0, score]);
            expect(verify(await arcade.download("save-replay"))).toMatch(
                new RegExp(`score: ${score}\n.*mode: rush`, "s"),
            );

            await arcade.press("restart");
            await arcade.reaches("playing");
            await expect(page.locator("[data-lead]")).toBeVisible();
            await skip(page, 1000 * ((await arcade.hud("time")) - 5));
            await expect(page.locator("[data-lead]")).toHaveAttribute("data-lead", String(-score));

            await arcade.open(RUSH);
            await arcade.press("records");
            await arcade.press("watch-best");
            expect(await arcade.watchToEnd()).toBe(score);
            await arcade.open("?game=catch");
            expect(await arcade.hud("best")).toBe(0);
        });
    });
}

test("Classic is the first choice, Rush's code comes only when it is chosen, and that is remembered", async ({
    arcade,
    page,
}) => {
    await arcade.open("");
    await expect(modeButton(page, "classic")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".rush-hud")).toHaveCount(0);
    await modeButton(page, "rush").click();
    await arcade.choose("flap");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "classic");
    await expect(modeButton(page, "rush")).toHaveAttribute("aria-pressed", "false");

    await arcade.open("");
    await expect(modeButton(page, "rush")).toHaveAttribute("aria-pressed", "true");
    await arcade.open("?game=catch&seed=5");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "classic");
    await modeButton(page, "rush").click();
    await page.reload();
    await expect(page.locator("body")).toHaveAttribute("data-mode", "rush");
    await modeButton(page, "classic").click();
    await arcade.press("start");
    await expect(page.locator("[role=progressbar]")).toBeVisible();
    await expect(page.locator(".rush-hud")).toBeHidden();
});

test("if Rush cannot be fetched, the player is told and Classic still plays", async ({ arcade, page, complaints }) => {
    await arcade.open("");
    await page.waitForLoadState("networkidle");
    await page.route("**/assets/*", (route) => route.abort());
    await modeButton(page, "rush").click();
    await expect(page.locator("#notice")).toContainText("didn’t load");
    await expect(modeButton(page, "classic")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Enter");
    await arcade.reaches("playing");
    expect(complaints.splice(0)).not.toEqual([]);
});

test("a daily waits until Rush's code has come, and a Classic result is not played as Rush", async ({
    arcade,
    page,
}) => {
    await returning(page);
    await arcade.open("");
    await arcade.press("today");
    await expect(arcade.button("start")).toBeEnabled();
    await arcade.press("back");
    const held = [];
    await page.route("**/assets/*", (route) => held.push(route));
    await modeButton(page, "rush").click();
    await arcade.press("today");
    await arcade.press("start");
    await expect(arcade.button("start")).toHaveAttribute("aria-busy", "true");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await page.unroute("**/assets/*");
    await arcade.reaches("playing");
    await arcade.goHome();

    await arcade.press("today");
    await arcade.press("friends-code");
    const seed = page.locator("[name=seed]");
    await seed.fill("https://example.org/?game=catch&seed=77");
    await seed.press("Enter");
    await arcade.reaches("home");
    await expect(page.locator("#challenge")).toContainText("Catch · Classic");
});

test("holding the action key while moving slides", async ({ arcade, page }) => {
    await arcade.start(RUSH);
    await page.keyboard.down("Space");
    const turns = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
    for (let turn = 0; (await arcade.hud("combo")) < 3; turn++) {
        await page.keyboard.press(turns[turn % 4], { delay: 250 + 30 * (turn % 5) });
    }
    await expect(page.locator(".reticle")).toBeVisible();
});

test("the daily names its twist, and its shared link brings a friend to the same one", async ({
    arcade,
    page,
    context,
}) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await installClock(page);
    // A Monday.
    await page.clock.setSystemTime(new Date("2026-12-21T12:00:00Z"));
    await returning(page);
    await arcade.open("?mode=rush");
    await arcade.press("today");
    await expect(page.locator(".twist")).toContainText("Rain");
    await arcade.press("start");
    await arcade.skipToResult();
    await arcade.press("share");
    await expect(page.locator(".copied")).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(/Catch · Rush.*2026-12-21.*\?game=catch&mode=rush&seed=1\d{6}$/s);

    await arcade.open(shared.slice(shared.indexOf("?")));
    await page.evaluate(() => {
        new MutationObserver(() => {
            window.said ||= document.querySelector(".callout .pill")?.textContent;
        }).observe(document.body, { childList: true, subtree: true });
    });
    await arcade.press("start");
    await expect.poll(() => page.evaluate(() => window.said)).toContain("Rain");
});

test("nothing moves while the finale is paused", async ({ arcade, page }) => {
    await page.emulateMedia(DECORATED);
    await installClock(page);
    await arcade.start(RUSH);
    await page.keyboard.press("p");
    await arcade.reaches("paused");
    const left = await arcade.hud("time");
    await page.keyboard.press("p");
    await page.evaluate(() => {
        new MutationObserver(() => {
            if (!document.querySelector(".finale") || window.hasPaused) return;
            window.hasPaused = true;
            dispatchEvent(new Event("blur"));
        }).observe(document.querySelector(".mood"), { attributes: true });
    });
    await skip(page, 1000 * left);
    await arcade.reaches("paused");
    expect(await arcade.hud("time")).toBe(5);
    const running = () => document.getAnimations().filter((one) => one.playState === "running").length;
    await expect.poll(() => page.evaluate(running)).toBe(0);
});

/** A slow player who is far behind their best run on the seed, so that the HUD is at its fullest. */
const CROWDED = {
    version: 1,
    games: {
        "catch-rush": {
            slowBest: 2888,
            splits: [{ seed: 5, rules: 1, isSlow: true, wantedUntil: 0, scores: [2888] }],
        },
    },
    settings: { comfort: { speed: 90 } },
};

for (const [name, options] of Object.entries({
    "in English by day": {},
    "in Russian at night": { locale: "ru", colorScheme: "dark" },
    "in high contrast": { contrast: "more" },
})) {
    test.describe(name, slowUnless(name === "in English by day"), () => {
        test.use(options);

        test("Rush's screens fit, and axe finds nothing serious on them", async ({ arcade, page }) => {
            await page.addInitScript(
                ([key, profile]) => localStorage.setItem(key, profile),
                [PROFILE_KEY, JSON.stringify(CROWDED)],
            );
            await installClock(page);
            const check = async () => {
                expect(await seriousFaults((script) => page.evaluate(script))).toEqual([]);
                if (options.contrast) return;
                await expectToFitIn(arcade, { width: 320, height: 480 });
                await expectToFit(arcade, 4);
            };
            await arcade.open(RUSH);
            await expect(arcade.button("start")).toBeEnabled();
            await check();
            await arcade.press("today");
            await expect(page.locator(".twist")).toBeVisible();
            await check();
            await arcade.press("back");
            await page.setViewportSize({ width: 360, height: 640 });
            await arcade.press("start");
            await slideThroughOne(arcade);
            await arcade.press("pause");
            await check();
            await arcade.press("resume");
            await arcade.skipToResult();
            await expect(arcade.button("restart")).toBeEnabled();
            await check();
        });
    });
}
