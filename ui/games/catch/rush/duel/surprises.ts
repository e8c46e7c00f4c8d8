import type { Surprise } from "../../../../base/bridge/types.ts";

/** `x` is a share of the field's width. Its `height` above the field's foot and its `size` are in field units. */
interface Pose {
    x: number;
    height: number;
    size: number;
    /** In degrees. */
    tilt?: number;
}

/** One emoji of a surprise, and its pose as the time goes from 0 to 1. */
export interface Actor {
    emoji: string;
    pose(time: number): Pose;
}

/** From -1 to 1 and back, so many times. */
const swing = (time: number, times: number): number => Math.sin(2 * Math.PI * times * time);
const hop = (time: number, times: number): number => Math.abs(swing(time, times / 2));
/** From 0 to 1 at the start, and back at the end. */
const presence = (time: number): number => Math.min(1, 8 * time, 8 * (1 - time));

/** It crosses from the right, so far behind the middle of its parade. */
function walker(emoji: string, size: number, behind: number, steps: number): Actor {
    return {
        emoji,
        pose: (time) => ({
            x: 1.55 - 2.1 * time + behind,
            height: 300 + 170 * hop(time + behind, steps),
            size: size * presence(time),
            tilt: 9 * swing(time + behind, steps / 2),
        }),
    };
}

function dancer(emoji: string, x: number, way: number): Actor {
    return {
        emoji,
        pose: (time) => ({
            x: x + 0.04 * way * swing(time, 4),
            height: 380 + 200 * hop(time, 8),
            size: 1400 * presence(time),
            tilt: 16 * way * swing(time, 4),
        }),
    };
}

const hover = (time: number): number => 0.5 + 0.22 * swing(time, 1);

/** None has a bubble, and all are larger than anything that can be caught. */
export const SURPRISES: Record<Surprise, Actor[]> = {
    ducks: [walker("🦆", 1150, -0.32, 12), ...[-0.04, 0.12, 0.28, 0.44].map((behind) => walker("🐤", 600, behind, 16))],
    disguise: [
        {
            emoji: "🥸",
            pose: (time) => ({ x: 0.5, height: 60, size: 1750 * presence(time), tilt: 11 * swing(time, 4) }),
        },
    ],
    saucer: [
        {
            emoji: "🐄",
            pose: (time) => ({
                x: hover(time - 0.03),
                height: 250 + 1900 * time * time,
                size: 1050 * presence(time),
                tilt: 720 * time * time,
            }),
        },
        {
            emoji: "🛸",
            pose: (time) => ({ x: hover(time), height: 1750, size: 1500 * presence(time), tilt: 12 * swing(time, 3) }),
        },
    ],
    dinosaur: [walker("🦖", 2200, -0.14, 8), walker("🐁", 620, 0.3, 16)],
    disco: [
        dancer("🕺", 0.2, 1),
        dancer("💃", 0.8, -1),
        {
            emoji: "🪩",
            pose: (time) => ({ x: 0.5, height: 1800, size: 1300 * presence(time), tilt: 360 * time }),
        },
    ],
    whale: [
        {
            emoji: "🐳",
            pose: (time) => ({
                x: 1.1 - 1.2 * time,
                height: 1300 * hop(time, 3) - 150,
                size: 1900 * presence(time),
                tilt: 28 * swing(time, 3),
            }),
        },
    ],
};
