import { expect } from "@playwright/test";
import { average, few, LENGTH, sleep, total } from "./bench.ts";
import { compare, test } from "./builds.ts";
import { cue, release } from "./deck.ts";
import { tapFor } from "./finger.ts";
import { stages } from "./loads.ts";
import { cpuTime, heap, throttle, traceFrames } from "./meters.ts";
import { scout } from "./scout.ts";

/** Few runs have an early 📦, and skipping to a late one takes long. */
const SEEDS = { crowd: [1, 2, 5], burst: [21, 10, 5, 19] };
/** A burst loses only a frame or two, so one round of the seeds cannot tell two builds apart. */
const BURST_ROUNDS = 2;
/** Under Journey's second rules, the two with the most in the air, and the one with the most going on. */
const BUSIEST_STAGES = few([54, 60, 29]);

async function scoutAll(ours, goal) {
    const scenes = [];
    for (const seed of few(SEEDS[goal])) scenes.push(await ours((visitor) => scout(visitor, seed, goal)));
    return scenes;
}

async function begin(visitor, scene) {
    await cue(visitor, "game=catch", scene);
    expect(await visitor.arcade.hud("score"), "the tape has given another run").toBe(scene.score);
    // What the skipped minutes have set off dies down.
    await sleep(700);
    await release(visitor);
}

async function expectPlay({ page }, { taps }) {
    expect(await page.getAttribute("body", "data-screen"), "play has stopped").toBe("playing");
    expect(taps, "there was nothing to catch").toBeGreaterThan(0);
}

function compareCosts(name, sides) {
    compare(`${name}, main thread`, sides, average("main"), " ms/s");
    compare(`${name}, of which script`, sides, average("script"), " ms/s", 1);
    compare(`${name}, whole browser`, sides, average("browser"), " ms/s");
    compare(`${name}, in flight`, sides, average("flying"));
    compare(`${name}, taps`, sides, average("taps"), " a second", 1);
}

test("a crowded sky", async ({ ours, sideBySide }) => {
    const sides = await sideBySide(await scoutAll(ours, "crowd"), async (visitor, scene) => {
        await begin(visitor, scene);
        await tapFor(visitor.devtools, 1);
        const figures = await cpuTime(visitor, () => tapFor(visitor.devtools, LENGTH ?? 4));
        await expectPlay(visitor, figures);
        expect(await visitor.arcade.hud("score"), "nothing was caught").toBeGreaterThan(scene.score);
        return { ...figures, heap: await heap(visitor) };
    });
    compareCosts("A crowded sky", sides);
    compare("A crowded sky, of which style and layout", sides, average("style"), " ms/s", 1);
    compare("A crowded sky, heap", sides, average("heap"), " MB", 1);
});

// With no graphics card a few are never shown: composing 110 bubbles in software takes 7 ms of a frame's 17.
test("late frames through a burst", async ({ ours, sideBySide }) => {
    const rounds = few(
        Array(BURST_ROUNDS)
            .fill(await scoutAll(ours, "burst"))
            .flat(),
    );
    const sides = await sideBySide(rounds, async (visitor, scene) => {
        await begin(visitor, scene);
        const endTrace = await traceFrames(visitor);
        await throttle(visitor.devtools);
        const figures = await cpuTime(visitor, () => tapFor(visitor.devtools, 3, "📦"));
        await throttle(visitor.devtools, 1);
        await expectPlay(visitor, figures);
        expect(figures.most, "the 📦 was missed").toBeGreaterThan(60);
        const framesIn = await endTrace();
        return { ...figures, ...framesIn(figures.span) };
    });
    const share = (figure) => (bursts) => (100 * total(figure)(bursts)) / total("frames")(bursts);
    compare("A burst, late frames", sides, share("late"), "%", 1);
    compare("A burst, frames never shown", sides, share("dropped"), "%", 1);
    compare("A burst, frames in all", sides, total("frames"));
    compare("A burst, most in flight", sides, average("most"));
});

test("Journey's busiest stages", async ({ sideBySide }) => {
    const load = stages(2.5, ...BUSIEST_STAGES);
    const sides = await sideBySide(load.scenes, async (visitor, scene) => {
        await load.begin(visitor, scene);
        const figures = await cpuTime(visitor, () => load.play(visitor, LENGTH ?? 2.5));
        await expectPlay(visitor, figures);
        return figures;
    });
    for (const [at, stage] of BUSIEST_STAGES.entries())
        compare(`Stage ${stage}, main thread`, sides, (scenes) => scenes[at].main, " ms/s");
    compareCosts("Those stages", sides);
});
