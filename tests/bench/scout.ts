// Finds a crowded moment in a run of Catch's Classic, and the tape that leads there. Only this tree's build is
// scouted, so the builds that are measured need no probe.
import { installProbe } from "../probe.ts";
import { startHeld } from "./deck.ts";
import { tap } from "./tape.ts";

/** Runs in the page. Plays its engine with no drawing, until the sky is crowded or a 📦 has just come into it. */
function playUntil(goal) {
    const STEP_MS = 250;
    const { left, top, width } = document.querySelector("#field").getBoundingClientRect();
    const [began, scale] = [performance.now(), width / probe.view.scene.sky.field.width];
    const send = (now, ...inputs) =>
        JSON.parse(probe.engine.update(JSON.stringify({ now, inputs: inputs.map((input) => ({ at: now, input })) })));
    const isThere = (now, { level, bar, sky: { tempo, flying } }) =>
        tempo === 1 &&
        [1, 2, 3].includes(level % 5) &&
        bar.value > 40 &&
        (goal === "crowd" ? level > 15 && flying.length >= 27 : level > 5 && probe.aim(now, "📦")?.progress < 0.3);

    const taps = [];
    // Off the ticks' edges, where rounding could go either way.
    for (let at = 1; probe.view.screen === "playing"; at += STEP_MS) {
        const now = began + at;
        send(now);
        if (isThere(now, probe.view.scene)) return { taps, from: at, score: probe.view.score };
        const target = probe.aim(now);
        if (!target) continue;
        send(now, { control: { tap: { x: target.x, y: target.y } } });
        taps.push([at, left + target.x * scale, top + target.y * scale]);
    }
    throw new Error(`the run ended with no ${goal}`);
}

/** Returns a scene for `cue`, with the score that a build must have when it gets there. */
export async function scout(visitor, seed, goal) {
    await visitor.page.addInitScript(installProbe);
    await startHeld(visitor, `game=catch&seed=${seed}`);
    const { taps, from, score } = await visitor.page.evaluate(playUntil, goal);
    return { seed, from, score, touches: taps.flatMap(([at, x, y]) => tap(at, 1, x, y)) };
}
