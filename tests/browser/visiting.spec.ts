// A mode or a menu stays in the page once it has been fetched. These tests go through them all in one page, and compare
// each screen with the same screen in a page that has been nowhere else.

import { dice } from "../dice.ts";
import { MADE } from "../made-stages.ts";
import { startServer } from "../server.ts";
import { slowUnless } from "../slow.ts";
import { differences, readAppearance } from "./appearance.ts";
import { Arcade, expect, RETURNING, startWith, test } from "./arcade.ts";
import { installClock, skipFrames } from "./clock.ts";
import { Hand, middleOf } from "./hand.ts";
import { FEW_FRAMES, slowDown } from "./pace.ts";

/** With no hover and no motion, a screen that has been drawn stays as it is. */
const DEVICE = {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
    serviceWorkers: "block",
};

/** A returning player who has beaten the first boss, which opens the workshop. */
const MAKER = { ...RETURNING, games: { "catch-journey": { taught: true, stages: { 10: { stars: 1 } } } } };

/** It shows only once the server has answered. */
const EMPTY_BOARD = "Nobody is here yet. Be the first!";

class Visitor extends Arcade {
    isTouch = true;
    /** Is given the name of each screen, once that has been drawn. */
    look = async (_name) => {};

    async arrive() {
        await installClock(this.page);
        await startWith(this.page, MAKER);
        await this.open("");
        return this;
    }

    async choose(game, mode) {
        await super.choose(game, mode);
        await expect(this.page.locator("body")).toHaveAttribute("data-mode", mode);
        await expect(this.button("start")).toBeEnabled();
    }

    /** Waits for a screen and for a button that only its own code brings or wakes. */
    async see(screen, button) {
        await this.reaches(screen);
        await expect(typeof button === "string" ? this.button(button) : button).toBeEnabled();
        await this.page.evaluate(() => document.fonts.ready);
        await this.look(screen);
    }

    async enter(screen, button) {
        await this.press(screen);
        await this.see(screen, button);
    }

    async seeMenu(screen, button = this.page.locator(".screen:visible .card")) {
        await this.enter(screen, button);
        await this.press("back");
    }

    async seeRun() {
        await this.see("playing", "pause");
        await this.press("pause");
        await this.see("paused", "resume");
    }

    async seeResultAndReplay() {
        await this.see("over", "home");
        await this.press("home");
        await this.enter("records", "watch-latest");
        await this.press("watch-latest");
        await this.see("replay", "rate");
        await this.press("back");
        await this.reaches("records");
        await this.press("back");
    }

    async seeMap() {
        await this.seeMenu("map", this.page.locator('[data-stage="1"]'));
    }
}

/** Runs in the page. Notes each button that is pressed, with its screen. */
function notePresses() {
    window.presses = new Set();
    const note = ({ target }) =>
        target.matches("button") &&
        presses.add([document.body.dataset.screen, ...Object.values(target.dataset)].join());
    document.addEventListener("click", note, true);
}

/** Taps every button twice, with a palm on the glass. Only that button may be pressed. */
class ClumsyVisitor extends Visitor {
    private hand;

    async arrive() {
        await this.page.addInitScript(notePresses);
        this.hand = await Hand.on(this.page);
        return super.arrive();
    }

    async push(button) {
        const spot = await middleOf(button);
        // There the second tap is a flap or a punch, as it should be. On some seeds the punch would score.
        const startsPlay = await button.evaluate((one) =>
            one.matches(":is([data-game=flap], [data-mode=roam]) [data-action=start]"),
        );
        await this.hand.put("palm", { x: 2, y: 320 });
        await (startsPlay ? this.hand.tap(spot) : this.hand.doubleTap(spot));
        await this.hand.lift("palm");
        expect(await this.page.evaluate(() => [...presses]), String(button)).toHaveLength(1);
        await this.page.evaluate(() => presses.clear());
    }
}

async function playAndLeave(visitor) {
    await visitor.press("start");
    await visitor.seeRun();
    await visitor.press("home");
}

async function playCatch(visitor) {
    await visitor.press("start");
    await visitor.seeRun();
    await visitor.press("resume");
    await visitor.skipToResult();
    await visitor.seeResultAndReplay();
}

async function playFlap(visitor) {
    await visitor.press("start");
    await visitor.see("ready", "home");
    await visitor.tap({ x: 20, y: 200 });
    await skipFrames(visitor.page, 4000);
    await visitor.seeResultAndReplay();
}

/** Each starts on the home of the game and mode that its name begins with, and ends on a home. */
const VISITS = {
    "catch classic": playCatch,
    "catch rush": playAndLeave,
    async "catch journey"(visitor) {
        await visitor.seeMap();
        await playCatch(visitor);
    },
    async "catch journey workshop"(visitor) {
        await visitor.enter("workshop", "open-code");
        await visitor.press("new-stage");
        await visitor.see("editor", "add-wave");
        await visitor.press("back");
        await visitor.page.fill("input[name=made]", MADE[0].code);
        await visitor.press("open-code");
        await visitor.see("made", "share");
        await visitor.press("back");
        await visitor.reaches("workshop");
        await visitor.press("back");
    },
    "flap classic": playFlap,
    "flap trek": playFlap,
    async "world roam"(visitor) {
        await visitor.seeMenu("friends");
        await visitor.press("start");
        await visitor.seeRun();
        await visitor.push(visitor.button("finish").last());
        await visitor.seeResultAndReplay();
    },
    async "world party"(visitor) {
        await visitor.press("together");
        await expect(visitor.button("choices")).toBeVisible();
        await visitor.see("join", "start");
        await visitor.press("back");
        await playAndLeave(visitor);
    },
    async "catch classic settings"(visitor) {
        await visitor.enter("settings", "back");
        for (const screen of ["looks", "comfort", "keys", "data", "privacy"]) await visitor.seeMenu(screen);
        await visitor.press("back");
    },
    async "catch classic menus"(visitor) {
        await visitor.seeMenu("missions");
        await visitor.seeMenu("wardrobe");
        await visitor.seeMenu("today");
        await visitor.seeMenu("leaders", visitor.page.getByText(EMPTY_BOARD));
        await visitor.press("records");
        await visitor.seeMenu("album");
        await visitor.reaches("records");
        await visitor.press("back");
    },
};

/** These runs take minutes to end, so only the slow orders have them, in place of the short visits to those modes. */
const LONG_VISITS = {
    "catch rush result": playCatch,
    async "world party result"(visitor) {
        await visitor.press("start");
        await visitor.reaches("playing");
        while ((await visitor.page.getAttribute("body", "data-screen")) !== "over")
            await skipFrames(visitor.page, 4000);
        await visitor.seeResultAndReplay();
    },
};

async function visit(visitor, name) {
    const [game, mode] = name.split(" ");
    await visitor.choose(game, mode);
    await visitor.see("home", "start");
    await (VISITS[name] ?? LONG_VISITS[name])(visitor);
    await visitor.reaches("home");
}

let server = null;
/** By the name of a visit, how each of its screens looks on a fresh page. The tests share it, and so run in one worker. */
const fresh = new Map();

test.describe.configure({ mode: "default" });
test.use(DEVICE);
test.beforeAll(async () => {
    server = await startServer();
});
test.afterAll(() => server.stop());

async function compareWithFresh(visitor, name, browser) {
    if (!fresh.has(name)) {
        const context = await browser.newContext(DEVICE);
        await slowDown(context, FEW_FRAMES);
        const newcomer = await new Visitor(await context.newPage(), server.url).arrive();
        const screens = {};
        newcomer.look = async (screen) => {
            screens[screen] = await newcomer.page.evaluate(readAppearance);
        };
        await visit(newcomer, name);
        await context.close();
        fresh.set(name, screens);
    }
    visitor.look = (screen) => {
        const compare = async () => differences(fresh.get(name)[screen], await visitor.page.evaluate(readAppearance));
        return expect.poll(compare, { message: `${screen} in ${name}`, timeout: 10_000 }).toEqual([]);
    };
}

function shuffled(names, seed) {
    const { roll } = dice(seed);
    const left = [...names];
    return names.map(() => left.splice(Math.floor(roll() * left.length), 1)[0]);
}

const NAMES = Object.keys(VISITS);
const LONG_NAMES = NAMES.map((name) => (`${name} result` in LONG_VISITS ? `${name} result` : name));
/** In the first two, each visit comes both before and after every other. */
const ORDERS = [NAMES, NAMES.toReversed(), ...[1234, 5678, 9012].map((seed) => shuffled(LONG_NAMES, seed))];

for (const [at, order] of ORDERS.entries()) {
    test(`every screen is as on a fresh page, in order ${at + 1}`, slowUnless(at < 2), async ({ page, browser }) => {
        test.setTimeout(600_000);
        const visitor = await new (at === 1 ? ClumsyVisitor : Visitor)(page, server.url).arrive();
        for (const name of order) {
            await compareWithFresh(visitor, name, browser);
            await visit(visitor, name);
        }
    });
}

test("a player who left off in Rush finds Journey's map as on a fresh page", async ({ page, browser }) => {
    const visitor = await new Visitor(page, server.url).arrive();
    await visitor.choose("catch", "rush");
    await page.goto("about:blank");
    await visitor.open("");
    await expect(page.locator("body")).toHaveAttribute("data-mode", "rush");
    await expect(visitor.button("start")).toBeEnabled();
    await compareWithFresh(visitor, "catch journey", browser);
    await visitor.choose("catch", "journey");
    await visitor.seeMap();
});
