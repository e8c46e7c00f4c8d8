// Several people at one device. No player's input may move another's figure, or press a menu by accident.

import { readPlayers } from "../page-contract.ts";
import { expect, test } from "./arcade.ts";
import { installClock, skip, skipFrames } from "./clock.ts";
import { connectGamepad } from "./gamepad.ts";
import { Hand } from "./hand.ts";

const PARTY = "?game=world&mode=party&seed=5";
/** Longer than any rest that a pause or a result asks for. */
const REST_MS = 1400;

/** Runs in the page. Keeps the engine's latest view as `view`. */
function keepViews() {
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const reply = parse(text);
        if (reply?.view?.now !== undefined) window.view = { ...window.view, ...reply.view };
        return reply;
    };
}

async function gather(arcade, query) {
    await installClock(arcade.page);
    await arcade.page.addInitScript(keepViews);
    await arcade.open(query);
    await arcade.press("together");
    await arcade.reaches("join");
}

const expectDevices = (page, ...devices) =>
    expect.poll(async () => (await page.evaluate(readPlayers)).map(({ device }) => device)).toEqual(devices);

const screenOf = (page) => page.getAttribute("body", "data-screen");

/** From here on, time passes only when a test winds it on. The moment must still be ahead when the page hears of it. */
function stopClock(page) {
    return expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 200)).toPass();
}

/** It stops the clock, so that no bot has the time to push anybody. */
async function reachFirstRound(arcade) {
    await arcade.reaches("playing");
    await stopClock(arcade.page);
    while ((await arcade.page.evaluate(() => view.scene.phase)) === "intro") await skipFrames(arcade.page, 400);
}

/** Which way each person's figure goes in the next moment: `left`, `up` and so on, or `nowhere`. */
async function ways(page) {
    const spots = () => page.evaluate(() => view.table.players.map((_, seat) => view.scene.players[seat].at));
    await skipFrames(page, 200);
    const before = await spots();
    await skipFrames(page, 200);
    return (await spots()).map(({ x, y }, seat) => {
        const [across, down] = [x - before[seat].x, y - before[seat].y];
        if (Math.hypot(across, down) < 20) return "nowhere";
        return Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down";
    });
}

test("two at one keyboard join, choose a handicap, start and steer, with keys alone", async ({ arcade, page }) => {
    const { keyboard } = page;
    await installClock(page);
    await page.addInitScript(keepViews);
    await arcade.open(PARTY);
    await arcade.button("together").press("Enter");
    await arcade.reaches("join");
    await expectDevices(page);
    for (const key of ["Space", "Enter", "Space", "Enter", "s", "ArrowUp"]) await keyboard.press(key);
    await skipFrames(page, 1000);
    await expectDevices(page, "keys", "keys");
    await expect(page.locator("[data-player] [data-action=handicap]")).toHaveText([/Normal/, /Harder/]);
    expect(await screenOf(page)).toBe("join");

    const line = page.locator("#join [role=status]");
    await keyboard.press("g");
    await expect(line).toHaveText("One key is too few for this one");
    await page.mouse.click(90, 180);
    await expect(line).toHaveText("A mouse can’t play this one");
    await keyboard.down("ArrowDown");
    await expectDevices(page, "keys");
    await keyboard.up("ArrowDown");
    await arcade.press("start");
    await expect(line).toHaveText("It takes two to play");
    await keyboard.press("ArrowLeft");
    await keyboard.down("Space");
    await arcade.reaches("playing");
    await keyboard.up("Space");

    await reachFirstRound(arcade);
    await expectDevices(page, "keys", "keys");
    await keyboard.down("w");
    expect(await ways(page)).toEqual(["up", "nowhere"]);
    await keyboard.up("w");
    await keyboard.press("n");
    await expect(page.locator("html")).not.toHaveClass(/night/);

    // What is held through a pause works again, and a blur lets go of it.
    await keyboard.down("ArrowUp");
    await keyboard.press("p");
    await arcade.reaches("paused");
    await keyboard.press("p");
    while ((await screenOf(page)) !== "playing") await skipFrames(page, 200);
    expect(await ways(page)).toEqual(["nowhere", "up"]);
    await page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
    if (await arcade.button("resume").isVisible()) await keyboard.press("p");
    while ((await screenOf(page)) !== "playing") await skipFrames(page, 200);
    expect(await ways(page)).toEqual(["nowhere", "nowhere"]);
});

test("two gamepads steer apart, and one that is pulled out pauses the game until it is back", async ({
    arcade,
    page,
}) => {
    await gather(arcade, PARTY);
    await stopClock(page);
    const connect = (index) => connectGamepad(page, undefined, { index, isClockStopped: true });
    const [first, second] = [await connect(0), await connect(1)];
    for (const gamepad of [first, second]) await gamepad.press("action");
    await expectDevices(page, "pad", "pad");
    // B is a dash in play, so a tap of it must not give up the place.
    await first.press("back");
    await skipFrames(page, 1000);
    await expectDevices(page, "pad", "pad");
    await second.press("pause");
    await reachFirstRound(arcade);
    await second.tilt(0, -1);
    expect(await ways(page)).toEqual(["nowhere", "up"]);
    await first.press("back");
    expect(await screenOf(page)).toBe("playing");

    // The other player goes on steering and then dashing, which is no wish to play without them.
    await second.unplug();
    for (const button of ["down", "left", "down", "right", "down", "action", "action", "action"]) {
        await first.press(button);
        await skipFrames(page, 400);
    }
    await expect(page.locator("#pause [role=status]")).toContainText("Player 2 lost their gamepad");

    // It comes back under another number, as it may in a browser.
    const again = await connect(3);
    await again.polled();
    await again.tilt(-1, 0);
    while ((await screenOf(page)) !== "playing") await skipFrames(page, 200);
    expect(await ways(page)).toEqual(["nowhere", "left"]);
    await expectDevices(page, "pad", "pad");

    // Holding B gives up a place, and holding it again leads home, although somebody is still seated.
    await first.press("pause");
    await skipFrames(page, REST_MS);
    await arcade.button("together").dispatchEvent("click");
    await arcade.reaches("join");
    for (const devices of [["pad"], []]) {
        await first.down("back");
        await skipFrames(page, 1000);
        await first.up("back");
        await expectDevices(page, ...devices);
    }
    await arcade.reaches("home");
});

test("in a race any free key is a player's, and the second half of the keyboard can be remapped", async ({
    arcade,
    page,
}) => {
    await page.addInitScript(() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => ({ count: ++window.locks, release: () => window.locks-- });
    });
    await installClock(page);
    await arcade.open("?game=flap&mode=trek");
    for (const action of ["settings", "keys", "second-player"]) await arcade.press(action);
    await page.locator("[data-command=action2]").click();
    await page.keyboard.press("p");
    await expect(page.locator("#keys [role=status]")).toContainText("p has a job already");
    await page.keyboard.press("l");
    await expect(page.locator("[data-command=action2] kbd")).toHaveText("L");
    for (const action of ["back", "back", "together"]) await arcade.press(action);
    await arcade.reaches("join");

    for (const key of ["l", "ArrowLeft", "m", "p"]) await page.keyboard.press(key);
    await expect(page.locator("#join [role=status]")).toHaveText("P is for the pause");
    await page.mouse.click(90, 180);
    await expectDevices(page, "keys", "keys", "mouse");
    await page.clock.fastForward(120_000);
    expect(await page.evaluate(() => locks)).toBe(1);
    await arcade.press("start");
    await arcade.reaches("playing");
    await page.keyboard.press("m");
    await arcade.goHome();
    await expect(arcade.button("sound")).toHaveAttribute("aria-pressed", "true");
    await expectDevices(page);
    expect(await page.evaluate(() => locks)).toBe(0);
});

test.describe("on a tablet", () => {
    test.use({ hasTouch: true, viewport: { width: 640, height: 400 } });

    /** Each lands in its corner, and is dragged towards the far side. */
    const THUMBS = [
        { from: { x: 120, y: 320 }, to: { x: 120, y: 120 }, way: "up" },
        { from: { x: 120, y: 110 }, to: { x: 480, y: 110 }, way: "right" },
        { from: { x: 520, y: 110 }, to: { x: 520, y: 320 }, way: "down" },
        { from: { x: 520, y: 320 }, to: { x: 200, y: 320 }, way: "left" },
    ];

    test("four fingers join at once, and each keeps its own figure in another's zone", async ({ arcade, page }) => {
        await gather(arcade, PARTY);
        const hand = await Hand.on(page);
        for (const [name, { from }] of THUMBS.entries()) await hand.put(name, from);
        await expectDevices(page, "touch", "touch", "touch", "touch");
        for (const name of THUMBS.keys()) await hand.lift(name);
        await arcade.press("start");
        await reachFirstRound(arcade);

        for (const [name, { from }] of THUMBS.entries()) await hand.put(name, from);
        await hand.move(0, THUMBS[0].to);
        expect(await ways(page)).toEqual(["up", "nowhere", "nowhere", "nowhere"]);
        for (const [name, { to }] of THUMBS.entries()) await hand.move(name, to);
        expect(await ways(page)).toEqual(THUMBS.map(({ way }) => way));
        for (const name of THUMBS.keys()) await hand.lift(name);

        // A thumb that taps its way on to the pause button does not press it.
        const { x, y, width, height } = await arcade.button("pause").boundingBox();
        for (const down of [1.5, 0.9, 0.5]) await hand.tap({ x: x + width / 2, y: y + down * height });
        expect(await screenOf(page)).toBe("playing");
        await skipFrames(page, REST_MS);
        await hand.tap({ x: x + width / 2, y: y + height / 2 });
        await arcade.reaches("paused");
    });

    test("mashing through the end of a duel presses nothing, and the tally lasts into a rematch", async ({
        arcade,
        page,
    }) => {
        await gather(arcade, "?game=catch&mode=rush&seed=5");
        const hand = await Hand.on(page);
        await page.keyboard.press("Space");
        // The title's row is part of the same half.
        for (const y of [200, 20]) await hand.tap({ x: 520, y });
        await expect(page.locator("#join .refused")).toHaveCount(0);
        await expectDevices(page, "keys", "touch");
        await arcade.press("start");
        await arcade.reaches("playing");
        await stopClock(page);
        // Only the finger plays, and only in its own half.
        const scores = async () => (await page.evaluate(readPlayers)).map(({ score }) => score);
        for (let tries = 0; (await scores())[1] === 0; tries++) {
            await skip(page, 700);
            await hand.put("slide", { x: 330, y: 120 + 40 * (tries % 5) });
            await hand.move("slide", { x: 630, y: 120 + 40 * (tries % 5) });
            await hand.lift("slide");
        }
        while ((await arcade.hud("time")) > 3) await skip(page, 2000);

        // For longer than the engine keeps the buttons asleep, and just where Rematch comes up.
        const mash = async () => {
            await page.keyboard.press("Space");
            await hand.tap({ x: 470, y: 355 });
            await skip(page, 600);
        };
        while ((await screenOf(page)) !== "over") await mash();
        for (let press = 0; press < 14; press++) await mash();
        expect(await screenOf(page)).toBe("over");
        expect(await page.evaluate(() => view.table.isArmed)).toBe(true);
        const [left, right] = await scores();
        expect(right).toBeGreaterThan(left);
        await expect(page.locator("#over h2")).toHaveText("Player 2 wins!");

        await skip(page, REST_MS);
        await hand.tap({ x: 470, y: 355 });
        await page.clock.resume();
        await arcade.reaches("playing");
        await arcade.press("pause");
        await arcade.press("together");
        await expect(page.locator("[data-player='2'] .seat-tally b")).toHaveText("1");
        await expect(page.locator("[data-player='1'] .seat-tally")).toBeHidden();
    });
});
