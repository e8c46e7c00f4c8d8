import { writeFileSync } from "node:fs";
import { verify } from "../binaries.ts";
import { findFormation, readSeats } from "../page-contract.ts";
import { countColours, lookAt } from "../pixels.ts";
import { installProbe } from "../probe.ts";
import { expect, test } from "./browser.ts";

const screenOf = (webkit) => webkit.attribute("body", "data-screen");

function expectPainted(webkit, selector) {
    return expect.poll(() => webkit.evaluate(`() => ${lookAt(selector, countColours)}`)).toBeGreaterThan(100);
}

/** Runs in the page. Resolves when the bird has sunk to the foot of the next gap, or has crashed. */
async function untilTimeToFlap() {
    while (probe.view.screen === "playing") {
        const { flight, pipes, course } = probe.view.scene;
        const next = (pipes ?? course.pipes).find(({ x, width }) => x + width > flight.bird.x - 0.04);
        if (flight.bird.y > (next?.gapBottom ?? 0.55) - 0.075) return;
        await new Promise(requestAnimationFrame);
    }
}

/** Flaps until there is a score, and starts again after any crash before that. */
async function fly(webkit, selector) {
    await webkit.halveSpeed();
    await webkit.evaluate(installProbe);
    await webkit.press("start");
    await webkit.reaches("ready");
    await expectPainted(webkit, selector);
    while ((await webkit.hud("score")) === 0) {
        if ((await screenOf(webkit)) === "over") await webkit.press("restart");
        await webkit.strike(" ");
        await webkit.evaluate(untilTimeToFlap);
    }
}

/** Each plays its mode from the home until it has scored. The run then ends by itself, unless it is Roam's. */
const MODES = {
    catch: {
        query: "game=catch&seed=5",
        async play(webkit) {
            await webkit.start();
            await webkit.score();
        },
    },
    "catch-rush": {
        query: "game=catch&mode=rush&seed=5",
        async play(webkit) {
            await webkit.start();
            while ((await webkit.hud("score")) < 3) await webkit.slide(await webkit.waitFor(findFormation, 3));
        },
    },
    "catch-journey": {
        query: "game=catch&mode=journey",
        async play(webkit) {
            await webkit.start();
            await webkit.score();
            expect(Number(await webkit.attribute("#hud [data-goal=collect]", "data-value"))).toBeGreaterThan(0);
        },
    },
    flap: { query: "game=flap&seed=8", play: (webkit) => fly(webkit, ".flap") },
    "flap-trek": { query: "game=flap&mode=trek&seed=1", play: (webkit) => fly(webkit, ".trek") },
    world: {
        query: "game=world&seed=5",
        async play(webkit) {
            await webkit.start();
            await expectPainted(webkit, ".world");
            await webkit.strike("q");
            await webkit.walk();
            await webkit.key("keyDown", " ");
            await webkit.roamUntil(async () => (await webkit.hud("score")) > 0);
            await webkit.key("keyUp", " ");
        },
        end: (webkit) => webkit.press("finish"),
    },
    "world-party": {
        query: "game=world&mode=party&seed=5v2",
        async play(webkit) {
            await webkit.start();
            await expectPainted(webkit, ".party");
            expect(await webkit.evaluate(readSeats)).toEqual(["you", "bot", "bot", "bot"]);
            await webkit.roamUntil(async () => Number(await webkit.attribute("[data-seat=you]", "data-value")) > 10);
        },
    },
};

/** Runs in the page. The bytes of a replay that the browser keeps. */
async function readKept(name) {
    const settled = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
    const database = (await settled(indexedDB.open("emoji-arcade"))).target.result;
    const kept = (await settled(database.transaction("replays").objectStore("replays").get(name))).target.result;
    database.close();
    return kept ? [...kept[1]] : null;
}

for (const [key, { query, play, end }] of Object.entries(MODES)) {
    test(`a run of ${key} scores and ends, outlasts a reload, and verifies natively`, async ({ webkit }) => {
        await webkit.open(`?${query}`);
        await webkit.photograph("home");
        await play(webkit);
        await webkit.photograph("playing");
        await end?.(webkit);
        // A Party takes nearly four minutes.
        await expect.poll(() => screenOf(webkit), { timeout: 330_000 }).toBe("over");
        const score = await webkit.hud("score");
        expect(score).toBeGreaterThan(0);
        await webkit.waitFor(() => document.querySelector("#over button:enabled") && true);
        await webkit.photograph("result");
        await webkit.press("home");
        await webkit.reaches("home");
        const best = await webkit.hud("best");

        await webkit.reload();
        await expect.poll(() => webkit.hud("best")).toBe(best);
        await webkit.press("records");
        await webkit.waitFor(() => document.querySelector(".plot i") && true);
        await webkit.photograph("records");
        await webkit.press("watch-latest");
        expect(await webkit.watchToEnd()).toBe(score);

        const file = test.info().outputPath("run.emojireplay");
        writeFileSync(file, Buffer.from(await webkit.waitFor(readKept, `${key}-latest`)));
        expect(verify(file)).toContain(`score: ${score}\n`);
    });
}
