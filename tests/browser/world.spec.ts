import { readSeats } from "../page-contract.ts";
import { EDGE_NOISE, loseContext, rememberPicture } from "../pixels.ts";
import { SLOW, slowUnless } from "../slow.ts";
import { expect, PROFILE_KEY, test } from "./arcade.ts";
import { skipFrames } from "./clock.ts";
import { expectToFit } from "./layout.ts";
import { DECORATED } from "./pace.ts";

test.use(DECORATED);

const MEADOW = "?game=world&seed=3";
const ROUND = [
    ["KeyD", 1, 0],
    ["KeyS", 0, 1],
    ["ArrowLeft", -1, 0],
    ["ArrowUp", 0, -1],
];

const lesson = (page) => page.locator(".advice").getAttribute("data-step");

/** The page's clock is the test's to wind, so minutes in the meadow pass quickly and the same way every time. */
async function enter(arcade) {
    await arcade.page.clock.install({ time: 0 });
    await arcade.open(MEADOW);
    await expect(arcade.button("start")).toBeEnabled();
    await arcade.page.clock.pauseAt(3_600_000);
    await arcade.press("start");
    await arcade.reaches("playing");
}

async function playUntil(page, isDone, steer = () => {}) {
    for (let turn = 0; !(await isDone()); turn++) {
        if (turn % 3 === 0) await steer(ROUND[(turn / 3) % 4]);
        await skipFrames(page, 1000);
    }
}

async function finger(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** The window loses the focus just as this event arrives, and gets it back. The release is never seen. */
async function loseFocusDuring(arcade, type, press) {
    const { page } = arcade;
    await page.evaluate((type) => addEventListener(type, () => dispatchEvent(new Event("blur")), { once: true }), type);
    await press();
    await arcade.reaches("paused");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await skipFrames(page, 3000);
    await arcade.reaches("playing");
}

test("by keyboard: walk, score, be knocked out, return, finish, and keep the best", SLOW, async ({ arcade, page }) => {
    // Bots leave a player alone until the tutorial is over.
    const taught = [PROFILE_KEY, JSON.stringify({ version: 2, games: { world: { taught: true } } })];
    await page.addInitScript(([key, profile]) => (localStorage[key] ??= profile), taught);
    await enter(arcade);
    expect(await page.evaluate(readSeats)).toEqual(["you", "bot", "bot", "bot"]);
    expect(await arcade.hud("hearts")).toBe(10);

    let held = "KeyD";
    const steer = async ([key]) => {
        await page.keyboard.up(held);
        held = key;
        await page.keyboard.down(held);
    };
    await page.keyboard.down("Space");
    await playUntil(page, async () => (await arcade.hud("score")) > 0, steer);
    for (const key of [held, "Space"]) await page.keyboard.up(key);

    await playUntil(page, async () => (await arcade.hud("hearts")) === 0);
    await expect(page.locator(".fallen")).toContainText(/Knocked out!\w+ \w+/);
    await expect(page.locator(".feed .bad").last()).toContainText(/\w+ \w+−\d+/);
    await skipFrames(page, 3100);
    expect([await arcade.hud("hearts"), await arcade.hud("score")]).toEqual([10, 0]);

    const best = await arcade.hud("best");
    await page.keyboard.press("KeyP");
    await arcade.press("finish");
    await arcade.reaches("over");
    expect([best > 0, await arcade.hud("score")]).toEqual([true, best]);
    await arcade.open(MEADOW);
    expect(await arcade.hud("best")).toBe(best);
});

test("keys pull faces and take up the brush", async ({ arcade, page }) => {
    await enter(arcade);
    const face = () => page.locator("[data-seat=you] img").getAttribute("src");
    const smile = await face();
    await page.keyboard.press("Digit3");
    await page.keyboard.press("KeyQ");
    await page.clock.runFor(200);
    expect(await face()).not.toBe(smile);
    await expect(arcade.button("stamps")).toHaveAttribute("aria-pressed", "true");
});

test("walking, stamping and standing leave the picture that a fresh canvas would have", async ({ arcade, page }) => {
    await enter(arcade);
    for (const key of ["KeyQ", "Space", "KeyD", "KeyS"]) await page.keyboard.down(key);
    await skipFrames(page, 4000);
    for (const key of ["KeyD", "KeyS"]) await page.keyboard.up(key);
    await skipFrames(page, 1000);
    await page.keyboard.press("KeyP");
    await arcade.reaches("paused");
    await page.clock.resume();
    expect(Number(await page.locator("[data-seat=you]").getAttribute("data-stamps"))).toBeGreaterThan(3);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const changes = await rememberPicture(page, ".world", EDGE_NOISE);
    await page.locator(".world canvas").evaluate(loseContext);
    await expect.poll(changes).toBe(0);
});

test("a key that is down when the focus goes does not stay down", async ({ arcade, page }) => {
    await enter(arcade);
    await loseFocusDuring(arcade, "keydown", () => page.keyboard.down("KeyD"));
    expect(await lesson(page)).toBe("walk");
    await page.keyboard.down("KeyD");
    await skipFrames(page, 1000);
    expect(await lesson(page)).toBe("eat");
});

test.describe("by touch", () => {
    test.use({ hasTouch: true, isMobile: true });

    test("one thumb walks, fights and scores, and the buttons stamp and pull faces", async ({ arcade, page }) => {
        await enter(arcade);
        await expect(page.locator(".advice")).toContainText("finger");
        await arcade.press("stamps");
        await arcade.press("star");
        await expect(arcade.button("stamps")).toHaveAttribute("aria-pressed", "true");
        await arcade.press("faces");
        await arcade.press("cool");
        await expect(arcade.button("cool")).toHaveCount(0);

        const touch = await finger(page);
        await touch("touchStart", { x: 180, y: 420 });
        const steer = async ([, x, y]) => {
            await touch("touchMove", { x: 180 + 110 * x, y: 420 + 110 * y });
        };
        await playUntil(page, async () => (await arcade.hud("score")) > 0, steer);
        await expect(page.locator(".stick")).toBeVisible();
        await touch("touchEnd");
        await expect(page.locator(".stick")).toBeHidden();
    });

    test("a finger that is down when the focus goes does not stay down", async ({ arcade, page }) => {
        await enter(arcade);
        const touch = await finger(page);
        await touch("touchStart", { x: 100, y: 420 });
        await loseFocusDuring(arcade, "pointermove", () => touch("touchMove", { x: 200, y: 420 }));
        expect(await lesson(page)).toBe("walk");
        await expect(page.locator(".stick")).toBeHidden();
    });
});

for (const locale of ["en", "ru"]) {
    test.describe(`in ${locale}`, slowUnless(locale === "en"), () => {
        test.use({ locale });

        test("World's screens fit every size", async ({ arcade }) => {
            await arcade.open(MEADOW);
            await expect(arcade.button("start")).toBeEnabled();
            await expectToFit(arcade);
            await arcade.press("start");
            await arcade.press("faces");
            await expectToFit(arcade, 4);
            await arcade.press("pause");
            await expectToFit(arcade, 4);
            await arcade.press("finish");
            await expectToFit(arcade);
        });
    });
}
