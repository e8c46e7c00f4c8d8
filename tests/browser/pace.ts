// Most of what a test costs is the frames that are drawn while it waits. So a page is calm and draws few, unless its
// test is about how the game moves.

import { hideRealGamepads } from "./gamepad.ts";

export const FEW_FRAMES = 15;

/** For `test.use`: with all of its decoration, which players have by default. */
export const DECORATED = { reducedMotion: "no-preference" };

/** For `test.use`: with all of its decoration, and at the browser's own frame rate. */
export const LIVELY = { ...DECORATED, framesPerSecond: null };

/** Runs in the page. Frames come from the page's timers, so they follow a clock that is installed later. */
function limitFrames(framesPerSecond) {
    const replacements = {
        requestAnimationFrame: (draw) => setTimeout(() => draw(performance.now()), 1000 / framesPerSecond),
        cancelAnimationFrame: (id) => clearTimeout(id),
    };
    for (const [name, replacement] of Object.entries(replacements))
        Object.defineProperty(window, name, { get: () => replacement, set() {} });
}

export async function slowDown(context, framesPerSecond) {
    await context.addInitScript(hideRealGamepads);
    if (framesPerSecond) await context.addInitScript(limitFrames, framesPerSecond);
}
