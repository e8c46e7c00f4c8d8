import { expect } from "@playwright/test";
import { average, few, LENGTH } from "./bench.ts";
import { compare, test } from "./builds.ts";
import { LOADS } from "./loads.ts";
import { cpuTime, framesShown, heap, SLOW_PHONE, throttle } from "./meters.ts";

const SECONDS = LENGTH ?? 3;
/** A scene's first frames compile code and paint bitmaps. */
const WARM_UP = 1.5;

/** Plays a scene, and makes sure that it was play that was measured. */
async function playScene(visitor, load, scene, rate) {
    const { page, devtools } = visitor;
    await load.begin(visitor, scene);
    const before = await load.progress(visitor);
    await throttle(devtools, rate);
    await load.play(visitor, WARM_UP);
    const measure = () => cpuTime(visitor, () => load.play(visitor, SECONDS));
    const figures = await (load.isComposited ? framesShown(visitor, measure) : measure());
    await throttle(devtools, 1);
    const shed = await page.getAttribute("html", "data-shed");
    expect(await load.progress(visitor), "play has not moved on").toBeGreaterThan(before);
    await load.end?.(visitor);
    expect(await page.getAttribute("body", "data-screen"), "play has stopped").toBe(load.screen);
    return { ...figures, shed };
}

const shedIn = (scenes) => scenes.map((scene) => scene.shed ?? "nothing").join(", ");

for (const [name, load] of Object.entries(LOADS)) {
    const scenes = few(load.scenes);

    test(`${name} at full speed`, async ({ sideBySide }) => {
        const sides = await sideBySide(scenes, async (visitor, scene) => ({
            ...(await playScene(visitor, load, scene, 1)),
            heap: await heap(visitor),
        }));
        compare(`${name}, main thread`, sides, average("main"), " ms/s");
        compare(`${name}, of which script`, sides, average("script"), " ms/s", 1);
        compare(`${name}, of which style and layout`, sides, average("style"), " ms/s", 1);
        compare(`${name}, whole browser`, sides, average("browser"), " ms/s");
        compare(`${name}, frames`, sides, average("fps"), " a second", 1);
        if (!load.isComposited) {
            const perFrame = (scenes) => average("main")(scenes) / average("fps")(scenes);
            compare(`${name}, main thread for a frame`, sides, perFrame, " ms", 2);
        }
        compare(`${name}, heap`, sides, average("heap"), " MB", 1);
        compare(`${name}, shed in each scene`, sides, shedIn);
    });

    test(`${name} throttled`, async ({ sideBySide }) => {
        const sides = await sideBySide(scenes, (visitor, scene) => playScene(visitor, load, scene, SLOW_PHONE));
        compare(`${name} at ${SLOW_PHONE}×, frames`, sides, average("fps"), " a second", 1);
        compare(`${name} at ${SLOW_PHONE}×, shed in each scene`, sides, shedIn);
    });
}
