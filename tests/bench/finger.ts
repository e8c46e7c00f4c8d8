// Plays Catch with real touches, aimed by the page contract alone.
import { findGoodInHalves } from "../browser/duel.ts";
import { mean, sleep } from "./bench.ts";

const TAP_MS = 1000 / 3;

/** Runs in the page. The centre of the wanted emoji, or else of the newest good one that no other kind touches. */
function look(wanted) {
    const all = [...document.querySelectorAll("[data-kind][data-emoji]")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { ...element.dataset, x: x + width / 2, y: y + height / 2, radius: width / 2 };
    });
    const others = all.filter(({ kind }) => kind !== "good");
    const isClear = (one) => others.every(({ x, y, radius }) => Math.hypot(x - one.x, y - one.y) > 1.5 * radius);
    const isInReach = ({ x, y }) => x > 0 && x < innerWidth && y > innerHeight * 0.25 && y < innerHeight * 0.9;
    const target =
        all.find(({ emoji }) => emoji === wanted) ??
        all.findLast((one) => one.kind === "good" && isInReach(one) && isClear(one));
    return { at: target && { x: target.x, y: target.y }, flying: all.length };
}

export async function touch(devtools, point) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Taps three times a second, beginning with the emoji `first` if one is named. Says how full the sky was. */
export async function tapFor(devtools, seconds, first?) {
    const [start, looks] = [performance.now(), []];
    while (performance.now() - start < seconds * 1000 - 10) {
        const expression = `(${look})(${JSON.stringify(looks.length === 0 ? first : null)})`;
        const seen = (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
        looks.push(seen);
        if (seen.at) await touch(devtools, seen.at);
        await sleep(start + looks.length * TAP_MS - performance.now());
    }
    const flying = looks.map((seen) => seen.flying);
    return { flying: mean(flying), most: Math.max(...flying), taps: looks.filter(({ at }) => at).length / seconds };
}

/** In each half of a duel, a finger slides through three emoji, three times a second. */
export async function duelFor(devtools, seconds) {
    const [start, expression] = [performance.now(), `(${findGoodInHalves})()`];
    for (let strokes = 1; performance.now() - start < seconds * 1000 - 10; strokes++) {
        const halves = (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
        const ways = halves.filter((spots) => spots.length > 0);
        for (const [step, type] of ways.length > 0
            ? ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()
            : []) {
            const touchPoints = ways.map((spots, id) => ({ id, ...(spots[step] ?? spots.at(-1)) }));
            await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
        await sleep(start + strokes * TAP_MS - performance.now());
    }
}
