// A tape is a list of touches, each at its own time in a run. The engine plays up to an input's time before it applies
// that input, so a tape gives the same run in any build and at any frame rate. Nothing here reads the engine's views.
import { readFileSync } from "node:fs";
import { dice } from "../dice.ts";

const FLAP_TICK_MS = 1000 / 75;
/** The numbers in the header of a replay of version 1. */
const OLD_HEADER = 10;
const ONE_PLAYER = { centre: { x: 120, y: 440 }, spot: { x: 260, y: 380 }, pointerId: 1 };

export const tap = (at, pointerId, x, y) => ["pointerdown", "pointerup"].map((type) => ({ at, type, pointerId, x, y }));

/** A replay's seed, and each of its flaps in the middle of its tick. It has a count, then a gap and a zero for each. */
export function flapsOf(path) {
    const file = readFileSync(path);
    const isOld = file[4] === 1;
    const start = isOld ? 9 : file.indexOf("}") + 2;
    const numbers = [];
    let [value, scale] = [0, 1];
    for (const byte of file.subarray(start, -8)) {
        [value, scale] = [value + scale * (byte % 128), scale * 128];
        if (byte >= 128) continue;
        numbers.push(value);
        [value, scale] = [0, 1];
    }
    const seed = isOld ? numbers.splice(0, OLD_HEADER)[2] : JSON.parse(file.subarray(9, start).toString()).seed;
    const ticks = [];
    for (let at = 1; at < numbers.length; at += 2) ticks.push((ticks.at(-1) ?? 0) + numbers[at]);
    return { seed, touches: ticks.flatMap((tick) => tap(tick && (tick + 0.5) * FLAP_TICK_MS, 1, 180, 400)) };
}

/** A thumb that steers in curves round `centre` and never rests, and a finger that attacks or dashes at `spot`. */
export function wandering(seed, seconds, { centre, spot, pointerId } = ONE_PLAYER) {
    const { roll } = dice(seed * 7919);
    const [reach, stepMs] = [70, 50];
    const touches = [{ at: 0, type: "pointerdown", pointerId, ...centre }];
    let [heading, bend] = [0, 0];
    for (let at = stepMs; at < seconds * 1000; at += stepMs) {
        if (at % 1000 === stepMs) bend = 0.3 * (roll() - 0.5);
        heading += bend;
        const [x, y] = [centre.x + reach * Math.cos(heading), centre.y + reach * Math.sin(heading)];
        touches.push({ at, type: "pointermove", pointerId, x, y });
        if (at % 700 === 0) touches.push(...tap(at, pointerId + 1, spot.x, spot.y));
    }
    return touches;
}
