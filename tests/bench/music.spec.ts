import { expect } from "../browser/arcade.ts";
import { spyOnAudio } from "../browser/audio.ts";
import { autopilot } from "../probe.ts";
import { percent, report, sleep, sum, test } from "./bench.ts";

const SECONDS = 30;
const MODES = ["game=catch", "game=catch&mode=rush", "game=flap", "game=world"];

/** The main thread's CPU time in the calls that make music: a chunk's end, and a timer of no length. */
function musicMs(traceEvents) {
    const named = (name) => traceEvents.filter((event) => event.name === name);
    const atOnce = named("TimerInstall").flatMap(({ args: { data } }) => (data.timeout === 0 ? [data.timerId] : []));
    const ends = named("EventDispatch").filter(({ args }) => args.data.type === "ended");
    expect(ends.length).toBeGreaterThan(SECONDS);
    const timers = named("TimerFire").filter(({ args }) => atOnce.includes(args.data.timerId));
    return sum([...ends, ...timers].map(({ tdur = 0 }) => tdur)) / 1000;
}

/** Runs in the page. How many chunks of music came too late, or did not start on the sample after the last one. */
function countGaps() {
    const isGap = ({ when, lead }, index) => lead < 0 || (index > 0 && Math.abs(when - chunks[index - 1].end) > 1e-6);
    return chunks.filter(isGap).length;
}

async function play({ arcade, page }, mode, rate) {
    await spyOnAudio(page);
    await arcade.open(`?${mode}&seed=5`);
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
