import { expect } from "../browser/arcade.ts";
import { spyOnAudio } from "../browser/audio.ts";
import { autopilot } from "../probe.ts";
import { percent, report, sleep, sum, test } from "./bench.ts";

const SECONDS = 30;
const MODES = ["game=catch", "game=catch&mode=rush", "game=flap", "game=world"];

/** Runs in the page. Gives a name that a trace shows to the calls that make music: a chunk's end, and a timer of 0. */
function nameMusicCalls() {
    const named = (callback) =>
        function makeMusic() {
            callback();
        };
    const { set } = Object.getOwnPropertyDescriptor(AudioScheduledSourceNode.prototype, "onended");
    Object.defineProperty(AudioScheduledSourceNode.prototype, "onended", {
        set(callback) {
            set.call(this, callback && named(callback));
        },
    });
    const { setTimeout } = window;
    window.setTimeout = (callback, ms) => setTimeout(Object.is(ms, 0) ? named(callback) : callback, ms);
}

/** The main thread's CPU time in those calls. */
function musicMs(traceEvents) {
    const calls = traceEvents.filter(({ args }) => args?.data?.functionName === "makeMusic");
    expect(calls.length).toBeGreaterThan(SECONDS);
    return sum(calls.map(({ tdur = 0 }) => tdur)) / 1000;
}

/** Runs in the page. How many chunks of music came too late, or did not start on the sample after the last one. */
function countGaps() {
    const isGap = ({ when, lead }, index) => lead < 0 || (index > 0 && Math.abs(when - chunks[index - 1].end) > 1e-6);
    return chunks.filter(isGap).length;
}

async function play({ arcade, page }, mode, rate) {
    await spyOnAudio(page);
    await arcade.open(`?${mode}&seed=5`);
    await page.evaluate(nameMusicCalls);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await arcade.press("start");
    await page.evaluate(autopilot);
    await sleep(SECONDS * 1000);
}

for (const mode of MODES) {
    test(`the share of a core that music takes: ${mode}`, async ({ arcade, page, browser }) => {
        await browser.startTracing(page, { categories: ["devtools.timeline"] });
        await play({ arcade, page }, mode, 1);
        const { traceEvents } = JSON.parse(await browser.stopTracing());
        report(`Music's share of a core, ${mode}`, percent(musicMs(traceEvents) / (SECONDS * 1000)));
    });

    test(`underruns at 4 × throttle: ${mode}`, async ({ arcade, page }) => {
        await play({ arcade, page }, mode, 4);
        const leads = await page.evaluate(() => chunks.slice(1).map(({ lead }) => 1000 * lead));
        report(
            `Underruns at 4 ×, ${mode}`,
            `${await page.evaluate(countGaps)} in ${leads.length + 1} chunks`,
            `the closest was ready ${Math.min(...leads).toFixed(0)} ms early`,
        );
    });
}

test("main-thread frames in Catch, with music and without", async ({ arcade, page, browser }) => {
    for (const state of ["with", "without"]) {
        await arcade.start();
        await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
        await sleep(10_000);
        const { traceEvents } = JSON.parse(await browser.stopTracing());
        const frames = traceEvents.filter(({ name }) => name === "BeginMainThreadFrame").length;
        report(`Main-thread frames in 10 s of Catch, ${state} music`, frames);
        await arcade.open();
        for (const action of ["settings", "music"]) await arcade.press(action);
    }
});
