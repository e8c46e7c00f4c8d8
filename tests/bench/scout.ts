// Finds a crowded moment in a run of Catch's Classic, and the tape that leads there. Only this tree's build is
// scouted, so the builds that are measured need no probe.
import { installProbe } from "../probe.ts";
import { startHeld } from "./deck.ts";

/** Runs in the page. Taps good emoji until the sky is crowded, or a 📦 has just come into it. */
function playUntil(goal) {
    const { left, top, width } = document.querySelector("#field").getBoundingClientRect();
    const scale = width / probe.view.scene.sky.field.width;
    const aim = (wanted) => probe.aim(performance.now(), wanted);
    const isThere = ({ level, bar, sky: { tempo, flying } }) =>
        tempo === 1 &&
        [1, 2, 3].includes(level % 5) &&
        bar.value > 40 &&
        (goal === "crowd" ? level > 15 && flying.length >= 27 : level > 5 && aim("📦")?.progress < 0.3);

    const touches = [];
    for (let at = 250; probe.view.screen === "playing"; at += 250) {
        deck.skip(250);
        if (isThere(probe.view.scene)) return { touches, from: at, score: probe.view.score };
        const target = aim();
        if (!target) continue;
        const [x, y] = [left + target.x * scale, top + target.y * scale];
        const tap = ["pointerdown", "pointerup"].map((type) => ({ at, type, pointerId: 1, x, y }));
        touches.push(...tap);
        deck.load(tap);
        deck.skip(0);
    }
    throw new Error(`the run ended with no ${goal}`);
}

/** Returns a scene for `cue`, with the score that a build must have when it gets there. */
export async function scout(visitor, seed, goal) {
    await visitor.page.addInitScript(installProbe);
    await startHeld(visitor, `game=catch&seed=${seed}`);
    return { seed, ...JSON.parse(await visitor.page.evaluate(`JSON.stringify((${playUntil})("${goal}"))`)) };
}
