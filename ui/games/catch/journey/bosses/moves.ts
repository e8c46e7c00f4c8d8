// How a boss moves, beyond the path that the engine gives it. Lengths are in radii.

import { EASE_OUT, isMotionReduced } from "../../../../base/art/motion.ts";
import type { Reaction } from "./bearing.ts";

/** The engine keeps it harmless for a little longer than this. */
export const ENTRANCE_MS = 2000;
/** And holds the result back for a little longer than this. */
export const FALL_MS = 1800;

export const FLINCHES: Record<Reaction, string[]> = {
    hit: ["scale(1.22, 0.76)", "translateY(-0.16em) scale(0.9, 1.12)", "scale(1.05, 0.96)", "none"],
    blocked: ["translateX(-0.1em)", "translateX(0.1em)", "translateX(-0.05em)", "none"],
    stung: ["scale(1.3)", "scale(1.15)", "none"],
    healed: ["scale(1.12, 0.92)", "scale(0.96, 1.05)", "scale(1.12, 0.92)", "none"],
};

/** It arrives in its own way, looms over the player as it roars, and shrinks to its hit circle. */
export function entrance(arrival = ["scale(0)"]): Keyframe[] {
    if (isMotionReduced()) return [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 1 }];
    const roar = [-1, 1, -1, 1, 0].map((side) => `translate(${side * 0.07}em, -0.75em) scale(1.55)`);
    return [
        ...arrival.map((transform, index) => ({
            transform: `translateY(-0.5em) ${transform}`,
            offset: index * 0.17,
            easing: "ease-in-out",
        })),
        ...roar.map((transform, index) => ({ transform, offset: 0.48 + index * 0.07, easing: "ease-in-out" })),
        { transform: "none" },
    ];
}

/** It reels, swells, hangs for a moment, and tumbles `drop` radii, out of the sky. `side` is 1 to fall rightwards. */
export function fall(side: number, drop: number): Keyframe[] {
    if (isMotionReduced()) return [{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }];
    const pose = (offset: number, x: number, y: number, turn: number, size: number, easing = "ease-out"): Keyframe => ({
        offset,
        easing,
        transform: `translate(${side * x}em, ${y}em) rotate(${side * turn}deg) scale(${size})`,
    });
    return [
        pose(0, 0, 0, 0, 1, EASE_OUT),
        pose(0.14, 0.3, -0.1, -10, 1.7),
        pose(0.28, 0.5, -0.1, 10, 1.6),
        pose(0.42, 0.6, -0.1, -8, 1.6),
        pose(0.56, 0.7, -0.7, 12, 1.5, "cubic-bezier(0.5, 0, 0.9, 0.6)"),
        pose(1, 1.6, drop, 190, 1),
    ];
}

/** Its hat is knocked the other way. */
export function hatsOff(side: number, drop: number): Keyframe[] {
    const pose = (x: number, y: number, turn: number): string =>
        `translate(${-side * x}em, ${y}em) rotate(${-side * turn}deg) scale(1.4)`;
    return [
        { transform: pose(0, -1, 0), easing: "ease-out" },
        { transform: pose(0.6, -3, 200), offset: 0.35, easing: "ease-in" },
        { transform: pose(1.2, drop, 560) },
    ];
}
