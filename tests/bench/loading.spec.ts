import { expect } from "@playwright/test";
import { modeButton } from "../page-contract.ts";
import { few, median, report, sleep, sum } from "./bench.ts";
import { compare, test } from "./builds.ts";
import { touch } from "./finger.ts";
import { throttle } from "./meters.ts";

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
/** It needs a second font. */
const RUSSIAN = { locale: "ru" };
/** How long a quick player looks at the home before choosing, and takes from one press to the next. */
const [LOOK_MS, PRESS_MS] = [1000, 250];
const MODES = {
    Classic: ["catch", "classic"],
    Rush: ["catch", "rush"],
    Journey: ["catch", "journey"],
    Flap: ["flap", "classic"],
    Trek: ["flap", "trek"],
    Roam: ["world", "roam"],
    Party: ["world", "party"],
};

const times = (count) => few([...Array(count).keys()]);
const middle = (figure) => (visits) => median(visits.map((visit) => visit[figure]));
const kilobytes = (files) => sum(files.map(({ bytes }) => bytes)) / 1000;

/** Runs in the page. Playwright's own waiting would take the slowed processor from the page. */
function installWatch() {
    const until = async (look) => {
        for (const end = performance.now() + 15_000; performance.now() < end; ) {
            const found = look();
            if (found) return found;
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
        throw new Error(`the page is stuck on ${document.body.dataset.screen}`);
    };
    /** When the page first matches the selector, and when the frame after that has been painted. */
    const shows = (selector) =>
        new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                if (!document.querySelector(selector)) return;
                observer.disconnect();
                const at = performance.now();
                requestAnimationFrame(() => setTimeout(() => resolve({ at, painted: performance.now() })));
            });
            observer.observe(document, { subtree: true, attributeFilter: ["data-screen", "class"] });
        });
    const centreOf = (button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const centre = { x: x + width / 2, y: y + height / 2 };
        return !button.disabled && button.contains(document.elementFromPoint(centre.x, centre.y)) && centre;
    };
    window.watch = {
        home: shows("body[data-screen]:not(.curtained)"),
        run: shows("body:is([data-screen=playing], [data-screen=ready])"),
        pressable: (selector) => until(() => [...document.querySelectorAll(selector)].map(centreOf).find(Boolean)),
        presses: [],
    };
    addEventListener("pointerdown", ({ timeStamp }) => watch.presses.push(timeStamp), true);
}

async function ask({ devtools }, expression) {
    const answer = await devtools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    expect(answer.exceptionDetails).toBeUndefined();
    return answer.result.value;
}

/** A first visit on the slow line and processor. ▶️ works once the engine has named a screen and the curtain is up. */
async function arrive(visitor) {
    const { arcade, page, devtools } = visitor;
    await page.addInitScript(installWatch);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    await throttle(devtools);
    await page.goto(arcade.url, { waitUntil: "commit" });
    return ask(visitor, "watch.home");
}

/** The buttons that choose a mode. b9fd219's home shows one game's modes, and a button for each other game. */
async function wayTo(visitor, game, mode) {
    if (await ask(visitor, `!!document.querySelector("${modeButton(game, mode)}")`)) return [modeButton(game, mode)];
    const tile = `body[data-game=${game}] button[data-action=mode][data-value=${mode}]`;
    if (game === "catch") return [tile];
    return [`button[data-action=${game}]`, ...(modeButton(game, mode) === modeButton(game) ? [] : [tile])];
}

/** Presses each button and then ▶️, as soon as both it and the player are ready. Returns when the run is painted. */
async function pressOnToPlay(visitor, buttons) {
    let last = -Infinity;
    const press = async (selector) => {
        await sleep(Math.max(0, last + PRESS_MS - performance.now()));
        const centre = await ask(visitor, `watch.pressable("${selector}")`);
        last = performance.now();
        await touch(visitor.devtools, centre);
    };
    for (const button of [...buttons, "button[data-action=start]"]) await press(button);
    return (await ask(visitor, "watch.run")).painted;
}

/** Runs in the page. What had come when ▶️ worked, and the fonts that the home's first frame asked for. */
function pathsNeeded({ at, painted }) {
    const isNeeded = ({ name, startTime, responseEnd }) =>
        responseEnd <= at || (name.endsWith(".woff2") && startTime <= painted);
    const needed = performance.getEntriesByType("resource").filter(isNeeded);
    return ["/index.html", ...needed.map(({ name }) => new URL(name).pathname)];
}

test("the time until playable", async ({ sideBySide }) => {
    const visit = async (visitor) => ({ home: (await arrive(visitor)).painted, run: await pressOnToPlay(visitor, []) });
    // The browser's first page is slow, and so is the server's first answer.
    await sideBySide(times(1), visit, RUSSIAN);
    const sides = await sideBySide(times(7), visit, RUSSIAN);
    compare("Playable", sides, middle("home"), " ms");
    compare("Playable, at worst", sides, (visits) => Math.max(...visits.map(({ home }) => home)), " ms");
    compare("Playing, if ▶️ is pressed at once", sides, middle("run"), " ms");
});

test("the download", async ({ sideBySide }) => {
    const visit = async (visitor) => {
        const { arcade, page, devtools, sent } = visitor;
        const home = await arrive(visitor);
        await throttle(devtools, 1);
        for (let count = 0; count < sent.length; await sleep(1000)) count = sent.length;
        const paths = await page.evaluate(pathsNeeded, home);
        const needed = sent.filter(({ path }) => paths.includes(path));
        const figures = { needed, first: kilobytes(needed), all: kilobytes(sent) };

        // Play must work while no other file comes.
        const isLater = ({ pathname }) => pathname !== "/" && !paths.includes(pathname);
        await page.route(isLater, () => {});
        await page.goto(arcade.url, { waitUntil: "commit" });
        await arcade.press("start");
        await arcade.scoreAtLeast(1);
        return figures;
    };
    const sides = await sideBySide(times(1), visit, RUSSIAN);
    compare("Fetched until ▶️ works", sides, middle("first"), " kB", 1);
    for (const file of sides[0][0].needed) report(`of which ${file.path}`, `${kilobytes([file]).toFixed(1)} kB`);
    compare("Fetched by a home that is left alone", sides, middle("all"), " kB", 1);
});

// Timed from the press on the mode's tile to the run's first painted frame, with the player's time between presses.
for (const [name, [game, mode]] of Object.entries(MODES)) {
    test(`from choosing ${name} to playing it`, async ({ sideBySide }) => {
        const visit = async (visitor) => {
            await arrive(visitor);
            const buttons = await wayTo(visitor, game, mode);
            await sleep(LOOK_MS);
            visitor.sent.length = 0;
            const painted = await pressOnToPlay(visitor, buttons);
            const { presses, chosen } = await ask(visitor, "({ ...watch, chosen: { ...document.body.dataset } })");
            expect(chosen).toMatchObject({ game, mode });
            return { time: painted - presses[0], presses: presses.length, fetched: kilobytes(visitor.sent) };
        };
        const sides = await sideBySide(times(3), visit, RUSSIAN);
        compare(`From choosing ${name} to playing it`, sides, middle("time"), " ms");
        compare(`${name}, presses`, sides, middle("presses"));
        compare(`${name}, fetched meanwhile`, sides, middle("fetched"), " kB", 1);
    });
}
