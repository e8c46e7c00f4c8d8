// Catch and the baseline, flown with the same emoji and tapped at the same rate.
import { pathToFileURL } from "node:url";
import { mean, sleep } from "./bench.ts";

const TAP_MS = 1000 / 3;

/**
 * Runs in the page. Plays the run ahead through its own engine, with ordinary taps and no drawing, until the sky is
 * crowded or has a 📦 in it. The page then takes over, as it does after a reload.
 */
function playAhead(goal) {
    const { engine } = probe;
    let now = performance.now();
    const send = (...inputs) =>
        JSON.parse(engine.update(JSON.stringify({ now, inputs: inputs.map((input) => ({ at: now, input })) }))).view;
    const isThere = ({ level, bar, sky: { tempo, flying } }) =>
        tempo === 1 &&
        [1, 2, 3].includes(level % 5) &&
        bar.value > 40 &&
        (goal === "crowd"
            ? level > 15 && Math.abs(flying.length - 29) < 2
            : level > 5 && probe.aim(now, "📦")?.progress < 0.5);

    let view = send({ action: "sound" });
    while (!isThere(view.scene)) {
        now += 200 + Math.random() * 100;
        view = send();
        const target = view.content.result ? undefined : probe.aim(now);
        if (target) view = send({ control: { tap: { x: target.x, y: target.y } } });
        if (view.content.result?.isArmed) view = send({ action: "home" }, { action: "start" });
        if (now > 7_200_000) throw new Error(`two hours brought no ${goal}`);
    }
    engine.update = (request) => {
        delete engine.update;
        const { now } = JSON.parse(request);
        const inputs = ["loaded", { action: "sound" }].map((input) => ({ at: now, input }));
        return engine.update(JSON.stringify({ now, inputs }));
    };
}

/** Runs in the page. Gives the game the baseline's `look`, and notes each emoji that flies. */
function watch() {
    const { left, top, width } = document.querySelector("#field").getBoundingClientRect();
    const scale = width / probe.view.scene.sky.field.width;
    const [start, flown] = [performance.now(), new Map()];
    let caught = 0;
    const note = ({ now, scene }, flights) => {
        for (const { id, emoji, path, radius, born, duration } of flights) {
            const at = now - start + (born - scene.sky.travel) / scene.sky.tempo;
            flown.set(id, {
                emoji,
                at,
                x: left + path[0].x * scale,
                size: 1.5 * radius * scale,
                duration: duration / scene.sky.tempo,
            });
        }
    };
    note(
        probe.view,
        [...probe.view.scene.sky.flying, ...probe.view.scene.sky.coming].map((id) => probe.flights.get(id)),
    );
    probe.onView = (view) => {
        note(view, view.scene.sky.launched);
        caught += view.scene.sky.events.filter(({ type }) => type === "caught").length;
    };
    window.flown = () => [...flown.values()];
    window.look = (wanted) => {
        const target = probe.aim(performance.now(), wanted);
        const at = target && { x: left + target.x * scale, y: top + target.y * scale };
        return { at, flying: probe.view.scene.sky.flying.length, caught };
    };
}

async function tapFor(devtools, seconds, first) {
    const [start, looks] = [performance.now(), []];
    for (let tap = 0; performance.now() - start < seconds * 1000 - 10; tap++) {
        const expression = `look(${JSON.stringify(tap === 0 ? first : null)})`;
        const look = (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
        looks.push(look);
        if (look.at) {
            await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [look.at] });
            await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        }
        await sleep(start + (tap + 1) * TAP_MS - performance.now());
    }
    const flying = looks.map((look) => look.flying);
    return {
        flying: mean(flying),
        most: Math.max(...flying),
        catches: looks.at(-1).caught / (seconds - TAP_MS / 1000),
    };
}

/** A stage of Journey, from ten seconds in, tapped at the same rate. `measure` is as for `duel`. */
export async function solo(arcade, { stage, seconds }, measure) {
    const { page } = arcade;
    await page.goto(`${arcade.url}?game=catch&mode=journey&stage=${stage}`);
    await arcade.press("start");
    await arcade.reaches("playing");
    await page.evaluate(watch);
    const devtools = await page.context().newCDPSession(page);
    await tapFor(devtools, 10);
    await page.evaluate(watch);
    let played = {};
    const figures = await measure(devtools, async () => {
        played = await tapFor(devtools, seconds);
    });
    await arcade.reaches("playing");
    await devtools.detach();
    return { ...played, ...figures };
}

/** `measure` is given a DevTools session and a function that plays, and returns figures. */
export async function duel(arcade, { seed, goal, seconds }, measure) {
    const { page } = arcade;
    const round = async (first) => {
        const devtools = await page.context().newCDPSession(page);
        let played = {};
        const figures = await measure(devtools, async () => {
            played = await tapFor(devtools, seconds, first);
        });
        await devtools.detach();
        return { ...played, ...figures };
    };
    // The first emoji of a page cost fonts and code that are not the point here.
    const WARM_UP = 500;

    await arcade.start(`?seed=${seed}`);
    await arcade.scoreAtLeast(1);
    await page.evaluate(playAhead, goal);
    await page.waitForFunction(() => !Object.hasOwn(probe.engine, "update"));
    await page.evaluate(watch);
    await sleep(WARM_UP);
    const game = await round(goal === "crowd" ? null : "📦");
    const flights = await page.evaluate(() => flown());

    await page.goto(pathToFileURL("tests/bench/baseline.html").href);
    await page.evaluate((flights) => play(flights), flights);
    await sleep(WARM_UP);
    return { game, baseline: await round() };
}
