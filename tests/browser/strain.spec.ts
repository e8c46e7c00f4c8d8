// These tests need no browser: they give timings to what judges them. The page takes four timings a second.

import { expect, test } from "@playwright/test";
import { Strain, type Timing } from "../../ui/base/art/strain.ts";

const PROMPT = { work: 4, gap: 16.7 };
const IDLE_AT_30_HZ = { work: 6, gap: 33.3 };
const BUSY = { work: 38, gap: 40 };

/** That many seconds of these timings, in turn. */
function seconds(count: number, ...timings: Timing[]): Timing[] {
    return Array.from({ length: 4 * count }, (_, at) => timings[at % timings.length]);
}

/** The seconds at which something would be shed. */
function sheddings(...spells: Timing[][]): number[] {
    const strain = new Strain();
    return spells.flat().flatMap((timing, at) => (strain.isTooMuchAfter(timing) ? [(at + 1) / 4] : []));
}

test("a busy main thread sheds after three seconds, and again after three more", () => {
    expect(sheddings(seconds(7, BUSY))).toEqual([3, 6]);
    expect(sheddings(seconds(4, { work: 400, gap: 410 }))).toEqual([3]);
});

test("an hour of prompt frames does not delay that", () => {
    expect(sheddings(seconds(3600, PROMPT), seconds(4, BUSY))).toEqual([3603]);
});

test("frames that the compositor drops count too, though the main thread is idle", () => {
    expect(sheddings(seconds(8, PROMPT, IDLE_AT_30_HZ, IDLE_AT_30_HZ))).toHaveLength(1);
});

test("with no frame loop, only slow answers count", () => {
    expect(sheddings(seconds(60, { work: 40 }))).toEqual([]);
    expect(sheddings(seconds(4, { work: 70 }))).toEqual([3]);
});

for (const [name, spells] of Object.entries({
    "a display of 30 Hz": [seconds(60, IDLE_AT_30_HZ)],
    "a battery saver that comes on during play": [seconds(10, PROMPT), seconds(60, IDLE_AT_30_HZ)],
    "a display of 120 Hz that gets every other frame": [seconds(60, { work: 8, gap: 8.3 }, { work: 15, gap: 16.7 })],
    "one late frame in four": [seconds(600, PROMPT, PROMPT, PROMPT, BUSY)],
    "two slow seconds while something loads": [seconds(2, BUSY), seconds(10, PROMPT), seconds(2, BUSY)],
    "a page that is hidden again and again": [seconds(60, PROMPT, { work: 4, gap: 5000 })],
    "a clock that is wound on in uneven steps": [seconds(60, { work: 0, gap: 200 }, { work: 0, gap: 60 })],
})) {
    test(`nothing is shed for ${name}`, () => expect(sheddings(...spells)).toEqual([]));
}
