import { expect } from "@playwright/test";
import { average, few, LENGTH } from "./bench.ts";
import { compare, test } from "./builds.ts";
import { LOADS } from "./loads.ts";
import { cpuTime, heap, SLOW_PHONE, throttle, traceFrames } from "./meters.ts";

const SECONDS = LENGTH ?? 2.5;

async function measure(visitor, load) {
    const figures = await cpuTime(visitor, () => load.play(visitor, SECONDS));
    return { ...figures, shed: (await visitor.page.getAttribute("html", "data-shed")) ?? "nothing" };
}

/** Plays a scene at full speed and then throttled, and makes sure that it was play that was measured. */
async function playScene(visitor, load, scene) {
    const { page, devtools } = visitor;
    await load.begin(visitor, scene);
    const before = await load.progress(visitor);
    const endTrace = await traceFrames(visitor);
    // A scene's first frames compile code and paint bitmaps.
    await load.play(visitor, 1);
    const full = await measure(visitor, load);

    await throttle(devtools);
    await load.play(visitor, 0.3);
    const slow = await measure(visitor, load);
    await throttle(devtools, 1);

    expect(await load.progress(visitor), "play has not moved on").toBeGreaterThan(before);
    await load.end?.(visitor);
    expect(await page.getAttribute("body", "data-screen"), "play has stopped").toBe(load.screen);

    const framesIn = await endTrace();
    // A frame loop can run on while the compositor drops its frames, and the other way round. Catch's play has no loop.
    const fps = ({ span, drawn = Infinity }) => Math.min(drawn, framesIn(span).shown);
    return { ...full, fps: fps(full), slowFps: fps(slow), slowShed: slow.shed, heap: await heap(visitor) };
}

const each = (figure) => (scenes) => scenes.map((scene) => scene[figure]).join(", ");
const least = (figure) => (scenes) => Math.min(...scenes.map((scene) => scene[figure]));
const perFrame = (scenes) => average("main")(scenes) / average("drawn")(scenes);

for (const [name, load] of Object.entries(LOADS)) {
    test(`${name} at full speed, and throttled`, async ({ sideBySide }) => {
        const play = (visitor, scene) => playScene(visitor, load, scene);
        // A lone scene is played twice, so that each build goes first once.
        const scenes = load.scenes.length === 1 ? [...load.scenes, ...load.scenes] : load.scenes;
        const sides = await sideBySide(few(scenes), play, {}, load.isOursAlone);
        const row = (figure, ...rest) => compare(`${name}, ${figure}`, sides, ...rest);
        row("main thread", average("main"), " ms/s");
        row("of which script", average("script"), " ms/s", 1);
        row("of which style and layout", average("style"), " ms/s", 1);
        row("whole browser", average("browser"), " ms/s");
        row("frames", average("fps"), " a second", 1);
        if (sides[0][0].drawn) row("main thread for a frame", perFrame, " ms", 2);
        row("shed", each("shed"));
        row(`frames at ${SLOW_PHONE}×`, average("slowFps"), " a second", 1);
        if (load.scenes.length > 1) row("in the slowest scene", least("slowFps"), " a second", 1);
        row(`shed at ${SLOW_PHONE}×`, each("slowShed"));
        row("heap", average("heap"), " MB", 1);
    });
}
