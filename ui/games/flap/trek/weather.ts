import { isHighContrast, isMotionReduced } from "../../../base/art/motion.ts";
import { isShed } from "../../../base/art/shedding.ts";
import type { TrekTwist } from "../../../base/bridge/types.ts";
import type { Picture } from "../stage/cutout.ts";
import type { Pen } from "../stage/easel.ts";
import { noise } from "./places/shapes.ts";
import type { Shot } from "./shot.ts";
import { strengthOf } from "./twists.ts";

/** Specks that drift over a stretch. Lengths are in heights of the world. */
interface Weather {
    twist: TrekTwist;
    colour: string;
    /** In a square of the world's height. */
    count: number;
    /** How far one goes, across and down, while the course goes one height. */
    drift: [number, number];
    thickness: number;
    /** A speck with a tail is drawn as far back as it was this much of the course ago. */
    tail?: number;
    /** So many keep together as one picture, because they would be slow to move one by one. */
    flock: number;
}

const WEATHER: Weather[] = [
    { twist: "rain", colour: "#e4f6ffa0", count: 70, flock: 8, drift: [-1.2, 4.4], thickness: 0.003, tail: 0.009 },
    { twist: "wind", colour: "#ffffffb0", count: 12, flock: 3, drift: [2.2, 0], thickness: 0.004, tail: 0.06 },
    { twist: "wind", colour: "#e8742f", count: 12, flock: 3, drift: [0.9, 0.25], thickness: 0.011, tail: 0.012 },
    { twist: "stairs", colour: "#ffffffe0", count: 46, flock: 6, drift: [-0.7, 0.4], thickness: 0.009 },
    { twist: "moon", colour: "#dcd6ff90", count: 20, flock: 3, drift: [-0.8, -0.25], thickness: 0.01 },
    { twist: "gusts", colour: "#ffc45cc0", count: 18, flock: 3, drift: [-0.7, -0.5], thickness: 0.007 },
    { twist: "dark", colour: "#c8ff8a90", count: 16, flock: 3, drift: [-0.5, -0.06], thickness: 0.007 },
];

/** A flock is spread over a tall box. */
const [FLOCK_WIDTH, FLOCK_HEIGHT] = [0.16, 0.4];
/** A stage is small, as in a grid of looks, if the world's height has fewer pixels than this. */
const SMALL_UNIT = 600;
/** Each speck of a flock is this far across from the one above, so that no two are close. */
const GOLDEN_RATIO = 0.618;

const wrap = (value: number, size: number): number => value - size * Math.floor(value / size);

/** It moves with the course, and so stops for a pause and slows with the game. */
export function drawWeather({ stage, frame, world, course }: Shot): void {
    if (isMotionReduced() || isHighContrast() || isShed("particles")) return;
    const { unit } = frame;
    for (const [salt, weather] of WEATHER.entries()) {
        const { twist, count, drift } = weather;
        const opacity = strengthOf(twist, course);
        if (opacity === 0) continue;
        // A flock leaves the stage whole before it comes back at the other side.
        const [across, down] = sizeOf(weather, unit);
        const [width, height] = [frame.width + across, frame.height + down];
        const flocks = Math.round((count * width * height) / unit ** 2 / spreadOf(weather, unit).specks);
        for (let at = 0; at < flocks; at++) {
            const gone = world.distance * unit * (0.7 + 0.6 * noise(at, salt + 20));
            const x = wrap(noise(at, salt) * width + drift[0] * gone, width) - across / 2;
            const y = wrap(((at + noise(at, salt + 10)) / flocks) * height + drift[1] * gone, height) - down / 2;
            stage.put(weather, () => flockOf(weather, at, unit), x, y, { opacity });
        }
    }
}

/** In pixels. A small stage has wider flocks, and so fewer. */
function spreadOf({ flock }: Weather, unit: number): { specks: number; wide: number; high: number } {
    const times = unit < SMALL_UNIT ? 4 : 1;
    return { specks: flock * times, wide: times * FLOCK_WIDTH * unit, high: FLOCK_HEIGHT * unit };
}

/** Of a flock, tails and all. */
function sizeOf(weather: Weather, unit: number): [number, number] {
    const [{ drift, thickness, tail = 0 }, { wide, high }] = [weather, spreadOf(weather, unit)];
    const beyond = (way: number): number => (Math.abs(way * tail) + thickness) * unit;
    return [wide + beyond(drift[0]), high + beyond(drift[1])];
}

function flockOf(weather: Weather, salt: number, unit: number): Picture {
    const { colour, drift, thickness, tail = 0.0001 } = weather;
    const { specks, wide, high } = spreadOf(weather, unit);
    const [across, down] = [(drift[0] * tail * unit) / 2, (drift[1] * tail * unit) / 2];
    const paint = (pen: Pen): void => {
        for (let at = 0; at < specks; at++) {
            const x = (wrap(noise(salt, 1) + at * GOLDEN_RATIO, 1) - 0.5) * wide;
            const y = ((at + noise(at, salt)) / specks - 0.5) * high;
            pen.moveTo(x + across, y + down);
            pen.lineTo(x - across, y - down);
        }
        Object.assign(pen, { strokeStyle: colour, lineWidth: thickness * unit, lineCap: "round" }).stroke();
    };
    const [width, height] = sizeOf(weather, unit);
    return { box: [-width / 2, -height / 2, width, height], paint };
}
