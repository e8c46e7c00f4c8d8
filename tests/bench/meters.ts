// Each meter is given a visitor from `sideBySide`.
import { sum } from "./bench.ts";

export const SLOW_PHONE = 4;

export const throttle = (devtools, rate = SLOW_PHONE) => devtools.send("Emulation.setCPUThrottlingRate", { rate });

/**
 * Milliseconds of CPU time in a second of `play`: the main thread's, its script's and its styles', and the whole
 * browser's. They come with the figures that `play` returns, and its `span` on the clock of a trace.
 */
export async function cpuTime({ page, devtools }, play) {
    const system = await page.context().browser().newBrowserCDPSession();
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const read = async () => {
        const { processInfo } = await system.send("SystemInfo.getProcessInfo");
        const { metrics } = await devtools.send("Performance.getMetrics");
        const thread = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
        return { at: performance.now(), processInfo, thread };
    };
    const before = await read();
    const played = await play();
    const after = await read();
    await system.detach();

    const rate = (seconds) => (1e6 * seconds) / (after.at - before.at);
    const spent = (name) => rate(after.thread[name] - before.thread[name]);
    const spentBy = ({ id, cpuTime }) => cpuTime - (before.processInfo.find((one) => one.id === id)?.cpuTime ?? 0);
    return {
        ...played,
        span: [before, after].map(({ thread }) => 1e6 * thread.Timestamp),
        main: spent("TaskDuration"),
        script: spent("ScriptDuration"),
        style: spent("RecalcStyleDuration") + spent("LayoutDuration"),
        browser: rate(sum(after.processInfo.map(spentBy))),
    };
}

/** Traces the compositor. Returns a function that ends the trace, and gives a way to count the frames of any span. */
export async function traceFrames({ page }) {
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
    return async () => {
        const { traceEvents } = JSON.parse(await browser.stopTracing());
        const reports = traceEvents.filter(({ name, ph }) => name === "PipelineReporter" && ph === "b");
        return ([from, to]) => countFrames(reports.filter(({ ts }) => ts >= from && ts < to));
    };
}

/** All frames, those that are flagged as late and those never shown, and how many of every 60 were shown. */
function countFrames(reports) {
    if (reports.length === 0) throw new Error("the trace has no frames");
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
    const [late, shown] = [count("isLate"), count("isShown")];
    return { frames: frames.size, late, dropped: frames.size - shown, shown: (60 * shown) / frames.size };
}

/** Megabytes of the script's heap and the page's own, after a collection. */
export async function heap({ devtools }) {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    return (usedSize + embedderHeapUsedSize) / 1e6;
}
