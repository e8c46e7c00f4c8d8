import { PLAYER_COLOURS } from "../../ui/base/together/colours.ts";
import { seriousFaults } from "../axe.ts";
import { readRoom, readSeats } from "../page-contract.ts";
import { EDGE_NOISE, lookAt, loseContext, rememberPicture } from "../pixels.ts";
import { startProxy } from "../server.ts";
import { SLOW } from "../slow.ts";
import { Arcade, test as base, closePages, expect, PROFILE_KEY } from "./arcade.ts";
import { installClock, skipFrames } from "./clock.ts";
import { findFaults } from "./layout.ts";
import { DECORATED } from "./pace.ts";

const HOME = "?game=world&mode=party";
/** Its first round is Paint. */
const MATCH = `${HOME}&seed=5v2`;

const test = base.extend({
    server: async ({ context, server }, use) => {
        const proxy = await startProxy(server.port);
        await use(proxy);
        await closePages(context);
        proxy.stop();
    },
});

const readPodium = (page) =>
    page.locator("[data-place]").evaluateAll((steps) => steps.map(({ dataset }) => ({ ...dataset })));
const ownScore = async (page) => Number(await page.locator("[data-seat=you]").getAttribute("data-value"));

async function makeRoom(context, server) {
    const maker = new Arcade(await context.newPage(), server.url);
    await maker.open(HOME);
    await maker.press("friends");
    await maker.press("create-room");
    await maker.reaches("ready");
    const friend = new Arcade(await context.newPage(), server.url);
    await friend.page.goto(`${server.url}?game=world&room=${await maker.page.evaluate(readRoom)}`);
    await friend.reaches("ready");
    return [maker, friend];
}

/** Four join by touch, clockwise from the bottom left. */
async function gather(arcade) {
    const { page } = arcade;
    await installClock(page);
    await arcade.open(`${HOME}&seed=1v2`);
    await arcade.press("together");
    await arcade.reaches("join");
    for (const [joined, [x, y]] of [
        [160, 450],
        [160, 150],
        [640, 150],
        [640, 450],
    ].entries()) {
        while ((await page.locator("[data-player]").count()) === joined) await arcade.tap({ x, y });
    }
    await expect(arcade.button("start")).toBeEnabled();
}

/** Runs in the page. Which quarter of it each element is in, and whether it is upside down. */
function readPlaces(elements) {
    return elements.map((element) => {
        const { x, y } = element.getBoundingClientRect();
        const turn = new DOMMatrix(getComputedStyle(element).transform).a < 0 ? " turned" : "";
        return `${y < innerHeight / 2 ? "top" : "bottom"} ${x < innerWidth / 2 ? "left" : "right"}${turn}`;
    });
}

/** Runs in the page. Whether the picture has each colour in the open, and under any of the boxes. */
function findColours({ data, width }, { colours, covers }) {
    return colours.map((colour) => {
        const [wanted, counts] = [Number.parseInt(colour.slice(1), 16), { open: 0, covered: 0 }];
        for (let at = 0; at < data.length; at += 4) {
            if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== wanted) continue;
            const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
            const isUnder = covers.some(
                ({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom,
            );
            counts[isUnder ? "covered" : "open"]++;
        }
        return { isSeen: counts.open > 100, isCovered: counts.covered > 0 };
    });
}

/** Pauses, and compares the picture, which has been patched frame by frame, with one that is painted whole. */
async function expectFreshPicture(arcade) {
    const { page } = arcade;
    await page.keyboard.press("KeyP");
    await arcade.reaches("paused");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const changes = await rememberPicture(page, ".party", EDGE_NOISE);
    await page.locator(".party canvas").evaluate(loseContext);
    await expect.poll(changes).toBe(0);
}

test.use({ viewport: { width: 320, height: 480 } });

test.describe("on a phone", () => {
    test.use({ hasTouch: true, ...DECORATED });

    test("a match is five rounds, played with a thumb, and ends on a podium", async ({ arcade, page }) => {
        test.slow();
        await installClock(page);
        await arcade.open(MATCH);
        await expect(arcade.button("start")).toBeEnabled();
        // The rule is shown for only four seconds.
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
        await arcade.press("start");
        await expect(page.locator(".intro")).toContainText("Run to paint the most ground!");
        expect([await arcade.hud("round"), await arcade.hud("time")]).toEqual([1, 30]);
        expect(await page.evaluate(readSeats)).toEqual(["you", "bot", "bot", "bot"]);
        await page.clock.resume();
        while ((await arcade.hud("time")) === 30) await skipFrames(page, 1000);

        const touch = await page.context().newCDPSession(page);
        const finger = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
        await finger("touchStart", { x: 100, y: 300 });
        for (let turn = 0; (await ownScore(page)) < 4; turn += 0.3) {
            await finger("touchMove", { x: 100 + 80 * Math.cos(turn), y: 300 - 80 * Math.sin(turn) });
            await skipFrames(page, 200);
        }
        await finger("touchEnd");
        await expect(async () => {
            await arcade.press("dash");
            await expect(arcade.button("dash")).not.toHaveCSS("--charge", "1", { timeout: 1000 });
        }).toPass();

        const hints = new Set();
        while ((await page.getAttribute("body", "data-screen")) !== "over") {
            for (const hint of await page.locator(".intro .hint").allTextContents()) hints.add(hint);
            await skipFrames(page, 2000);
        }
        expect(hints.size, "each later round's card introduces another arena").toBe(4);
        const podium = await readPodium(page);
        expect(podium.map(({ place }) => place)).toEqual(["1", "2", "3", "4"]);
        const points = podium.map(({ value }) => Number(value));
        expect(points).toEqual(points.toSorted((a, b) => b - a));
        await expect(page.locator("[data-place].yours")).toHaveAttribute("data-value", `${await arcade.hud("score")}`);
        expect(new Set(await page.locator(".podium .award").allTextContents()).size).toBe(4);
        await expect(arcade.button("restart")).toBeEnabled();
        await skipFrames(page, 2000);
        expect(await seriousFaults((script) => page.evaluate(script))).toEqual([]);

        await expect(arcade.button("restart")).toHaveText("Rematch");
        await arcade.press("restart");
        await arcade.reaches("playing");
        expect([await arcade.hud("round"), await arcade.hud("score")]).toEqual([1, 0]);
    });
});

test("a round of Paint under rules 1 leaves the picture that a fresh canvas would have", async ({ arcade, page }) => {
    await installClock(page);
    await arcade.open(`${HOME}&seed=4`);
    await arcade.press("start");
    await arcade.reaches("playing");
    const leader = page.locator(".party-scores .leads").first();
    while ((await leader.count()) === 0 || Number(await leader.getAttribute("data-value")) < 15)
        await skipFrames(page, 1000);
    await expectFreshPicture(arcade);
});

test.describe("round a tablet that lies flat", () => {
    test.use({ hasTouch: true, viewport: { width: 800, height: 600 } });

    test("each of four has a chip that faces them, and a round's card faces both sides and covers nobody", async ({
        arcade,
        page,
    }) => {
        await gather(arcade);
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
        await arcade.press("start");
        await expect(page.locator(".intro")).toHaveCount(2);
        await expect(page.locator(".turned > .intro")).toHaveCount(1);

        for (const size of [
            { width: 800, height: 600 },
            { width: 320, height: 480 },
            { width: 640, height: 320 },
        ]) {
            await page.setViewportSize(size);
            await expect(async () => {
                await skipFrames(page, 70);
                expect(await page.evaluate(findFaults)).toEqual([]);
                expect(await page.locator("[data-seat]").evaluateAll(readPlaces)).toEqual([
                    "bottom left",
                    "top left turned",
                    "top right turned",
                    "bottom right",
                ]);
                const covers = await page
                    .locator(".intro, .party-scores li, .party-clock, #tools")
                    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
                const marks = await page.evaluate(lookAt(".party", findColours, { colours: PLAYER_COLOURS, covers }));
                expect(marks).toEqual(PLAYER_COLOURS.map(() => ({ isSeen: true, isCovered: false })));
            }).toPass({ timeout: 5000 });
        }
    });

    test("each person's step of the podium has their points and their wins", SLOW, async ({ arcade, page }) => {
        test.slow();
        await gather(arcade);
        await arcade.press("start");
        await expect(page.locator(".intro .how").last()).toHaveText("Slide to run. Tap to dash into others!");
        while ((await page.getAttribute("body", "data-screen")) !== "over") await skipFrames(page, 2000);
        const winner = page.locator("[data-place='1'][data-player][data-device=touch]");
        await expect(page.locator("#over h2")).toHaveText(`Player ${await winner.getAttribute("data-player")} wins!`);
        await expect(page.locator("[data-player] .wins")).toHaveText([/1$/, /0$/, /0$/, /0$/]);
        expect(await page.evaluate(findFaults)).toEqual([]);
    });

    test("Paint on each arena leaves the picture that a fresh canvas would have", SLOW, async ({ arcade, page }) => {
        test.slow();
        await gather(arcade);
        await arcade.press("choices");
        for (const other of await page.locator("[data-action=choose-game]:not([data-value=paint])").all())
            await other.tap();
        await arcade.press("dismiss");
        await arcade.press("start");
        for (let round = 1; round <= 5; round++) {
            while ((await arcade.hud("round")) < round || (await arcade.hud("time")) > 8) await skipFrames(page, 1000);
            await expectFreshPicture(arcade);
            await page.keyboard.press("KeyP");
        }
    });
});

test("Roam and Party each have the only scoreboard", async ({ arcade, page }) => {
    await arcade.open("?game=world");
    for (const mode of ["roam", "party", "roam"]) {
        await arcade.choose("world", mode);
        await arcade.press("start");
        await expect.poll(() => page.evaluate(readSeats)).toEqual(["you", "bot", "bot", "bot"]);
        await expect(arcade.button("finish")).toHaveCount(mode === "roam" ? 1 : 0);
        await arcade.goHome();
    }
});

test("a link leads to a Party, which waits for its maker, and a reload and a drop return to the seat", async ({
    context,
    server,
}) => {
    const [maker, friend] = await makeRoom(context, server);
    await expect(friend.page.locator("body")).toHaveAttribute("data-mode", "party");
    await expect(friend.page.locator(".lobby")).toContainText("Waiting for");
    await expect(friend.button("start")).toHaveCount(0);
    await maker.press("start");
    await friend.reaches("playing");

    await friend.page.reload();
    await friend.reaches("playing");
    server.cut();
    for (const [arcade, seats] of [
        [maker, ["you", "human", "bot", "bot"]],
        [friend, ["human", "you", "bot", "bot"]],
    ]) {
        const time = await arcade.hud("time");
        await expect.poll(() => arcade.hud("time")).toBeLessThan(time - 1);
        expect(await arcade.page.evaluate(readSeats)).toEqual(seats);
    }
});

test(
    "two pages play a whole match over a slow line, see one podium, and have a rematch",
    SLOW,
    async ({ context, server }) => {
        test.setTimeout(420_000);
        const players = await makeRoom(context, server);
        const [maker, friend] = players;
        await maker.press("start");
        await friend.reaches("playing");
        for (let step = 0; (await maker.page.getAttribute("body", "data-screen")) !== "over"; step++) {
            const run = async ({ page }, index) => {
                await page.keyboard.press("dwas"[(step + index) % 4], { delay: 900 });
                if (step % 3 === 0 && (await maker.hud("time")) > 3) await page.keyboard.press("Space");
            };
            await Promise.all(players.map(run));
        }
        await friend.reaches("over");
        expect(await readPodium(maker.page)).toHaveLength(4);
        expect(await readPodium(friend.page)).toEqual(await readPodium(maker.page));
        if (process.env.SCREENSHOTS) await friend.page.screenshot({ path: test.info().outputPath("podium.png") });

        const room = await friend.page.evaluate(readRoom);
        await friend.press("restart");
        await expect(maker.page.locator(".rematch")).toContainText("The next match starts in");
        for (const arcade of players) {
            await arcade.reaches("playing");
            expect([await arcade.hud("round"), await arcade.page.evaluate(readRoom)]).toEqual([1, room]);
        }
        expect(await maker.page.evaluate(readSeats)).toEqual(["you", "human", "bot", "bot"]);
        const { games } = JSON.parse(await maker.page.evaluate((key) => localStorage[key], PROFILE_KEY));
        expect(games["world-party"].best).toBeGreaterThan(0);
    },
);
