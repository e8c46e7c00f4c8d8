import { isHighContrast, isMotionReduced } from "../../../base/art/motion.ts";
import type { TrekTwist } from "../../../base/bridge/types.ts";
import type { Shot } from "./course.ts";
import { noise } from "./places/shapes.ts";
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
}

const WEATHER: Weather[] = [
    { twist: "rain", colour: "#e4f6ffa0", count: 70, drift: [-1.2, 4.4], thickness: 0.003, tail: 0.009 },
    { twist: "wind", colour: "#ffffffb0", count: 12, drift: [2.2, 0], thickness: 0.004, tail: 0.06 },
    { twist: "wind", colour: "#e8742f", count: 12, drift: [0.9, 0.25], thickness: 0.011, tail: 0.012 },
    { twist: "stairs", colour: "#ffffffe0", count: 46, drift: [-0.7, 0.4], thickness: 0.009 },
    { twist: "moon", colour: "#dcd6ff90", count: 20, drift: [-0.8, -0.25], thickness: 0.01 },
    { twist: "gusts", colour: "#ffc45cc0", count: 18, drift: [-0.7, -0.5], thickness: 0.007 },
    { twist: "dark", colour: "#c8ff8a90", count: 16, drift: [-0.5, -0.06], thickness: 0.007 },
];

const wrap = (value: number, size: number): number => value - size * Math.floor(value / size);

/** It moves with the course, and so stops for a pause and slows with the game. */
export function drawWeather({ surface: { pen }, frame, flight, trek }: Shot): void {
    if (isMotionReduced() || isHighContrast()) return;
    const { unit, width, ground } = frame;
    const margin = 0.15 * unit;
    for (const [salt, { twist, colour, count, drift, thickness, tail = 0.0001 }] of WEATHER.entries()) {
        const strength = strengthOf(twist, trek);
        if (strength === 0) continue;
        pen.beginPath();
        for (let at = 0; at < (count * width * ground) / unit ** 2; at++) {
            const gone = flight.distance * unit * (0.7 + 0.6 * noise(at, salt + 20));
            const x = wrap(noise(at, salt) * width + drift[0] * gone, width + margin);
            const y = wrap(noise(at, salt + 10) * ground + drift[1] * gone, ground);
            pen.moveTo(x, y);
            pen.lineTo(x - drift[0] * tail * unit, y - drift[1] * tail * unit);
        }
        Object.assign(pen, {
            globalAlpha: strength,
            strokeStyle: colour,
            lineWidth: thickness * unit,
            lineCap: "round",
        });
        pen.stroke();
    }
    pen.globalAlpha = 1;
}
