import { clearUpTo } from "../browser/arcade.ts";
import { mean, percent, report, sum, test } from "./bench.ts";
import { duel, solo } from "./duel.ts";

const SEEDS = [1, 2, 3, 4, 5];
/** A burst loses only a frame or two, so one round of the seeds cannot tell the game from the baseline. */
const BURST_ROUNDS = 4;
/** Those with the most in the air, the most changes of look, and the most going on at once. */
const BUSIEST_STAGES = [26, 29, 39, 57, 58, 60];

async function busyMs(devtools, play) {
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
        (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const [before, start] = [await busy(), performance.now()];
    await play();
    return { busy: (1e6 * ((await busy()) - before)) / (performance.now() - start) };
}

test("main-thread time on Journey's busiest stages, with music", async ({ arcade, page }) => {
    await clearUpTo(page, 60);
    for (const stage of BUSIEST_STAGES) {
        const { busy, flying, catches } = await solo(arcade, { stage, seconds: 8 }, busyMs);
        const load = `${flying.toFixed(0)} in flight, ${catches.toFixed(1)} catches a second`;
        report(`Main thread, stage ${stage}`, `${busy.toFixed(0)} ms a second`, load);
    }
});

test("main-thread time in a crowded sky", async ({ arcade }) => {
    const duels = [];
    for (const seed of SEEDS) duels.push(await duel(arcade, { seed, goal: "crowd", seconds: 8 }, busyMs));
    const average = (side, figure) => mean(duels.map((one) => one[side][figure]));
    for (const side of ["game", "baseline"]) {
        const load = `${average(side, "flying").toFixed(0)} in flight, ${average(side, "catches").toFixed(1)} catches a second`;
        report(`Main thread, ${side}`, `${average(side, "busy").toFixed(0)} ms a second`, load);
    }
    report("Main thread, of the baseline's", percent(average("game", "busy") / average("baseline", "busy")));
});

test("late frames through a burst", async ({ arcade, browser }) => {
    const lateFrames = async (devtools, play) => {
        await browser.startTracing(arcade.page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await play();
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
        const { traceEvents } = JSON.parse(await browser.stopTracing());
        const reports = traceEvents.filter(({ name, ph }) => name === "PipelineReporter" && ph === "b");
        // A frame has two reports when the main thread's part of it came later than the compositor's.
        const frames = new Map();
        for (const { frame_sequence, state, affects_smoothness } of reports.map(({ args }) => args.frame_reporter)) {
            if (state === "STATE_NO_UPDATE_DESIRED") continue;
            const frame = frames.get(frame_sequence) ?? {};
            frame.isLate ||= affects_smoothness;
            frame.isShown ||= state !== "STATE_DROPPED";
            frames.set(frame_sequence, frame);
        }
        const count = (flag) => [...frames.values()].filter((frame) => frame[flag]).length;
        return { frames: frames.size, late: count("isLate"), dropped: frames.size - count("isShown") };
    };
    const duels = [];
    for (let round = 0; round < BURST_ROUNDS; round++) {
        for (const seed of SEEDS) duels.push(await duel(arcade, { seed, goal: "burst", seconds: 3 }, lateFrames));
    }
    for (const side of ["game", "baseline"]) {
        const total = (figure) => sum(duels.map((one) => one[side][figure]));
        const detail = `${total("frames")} frames, up to ${(total("most") / duels.length).toFixed(0)} in flight`;
        const share = (figure) => percent(total(figure) / total("frames"));
        report(
            `Late frames, ${side}`,
            `${share("dropped")} dropped (${total("dropped")})`,
            `${share("late")} flagged`,
            detail,
        );
    }
});
