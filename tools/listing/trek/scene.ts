import { readFileSync } from "node:fs";
import type { Player, Scene } from "../players.ts";

const TREK_SAMPLE = "tests/stored/b9fd219/replays/v2-trek.emojireplay";
const TREK_TICK_MS = 1000 / 75;

/** The sample's seed, and the tick of each flap. Its tape is a count, then a gap and a zero for each flap. */
function readTrek(): { seed: number; flaps: number[] } {
    const file = readFileSync(TREK_SAMPLE);
    const end = file.indexOf("}") + 1;
    const numbers: number[] = [];
    let [value, scale] = [0, 1];
    for (const byte of file.subarray(end + 1, -8)) {
        value += scale * (byte % 128);
        scale *= 128;
        if (byte >= 128) continue;
        numbers.push(value);
        [value, scale] = [0, 1];
    }
    let tick = 0;
    const flaps = numbers.filter((_, at) => at % 2 === 1).map((gap) => (tick += gap));
    return { seed: JSON.parse(file.subarray(9, end).toString()).seed, flaps };
}

const TREK = readTrek();

/** Makes the flaps of a recorded Trek, each in the middle of its tick. */
const flier: Player = (page, clock) => {
    const began = clock.now;
    const times = TREK.flaps.map((tick) => began + (tick && Math.round((tick + 0.5) * TREK_TICK_MS)));
    return async () => {
        if (clock.now === times[0]) {
            times.shift();
            await page.keyboard.press("Space");
        }
        await clock.pass(Math.min(200, (times[0] ?? Infinity) - clock.now));
    };
};

export const SCENE: Scene = { name: "trek", query: `game=flap&mode=trek&seed=${TREK.seed}`, player: flier, moment: 17 };
