import { HOLD_MS, isMotionReduced } from "../../base/art/motion.ts";
import type { Point, Sprite } from "../../base/bridge/types.ts";
import { brief, translation } from "./transforms.ts";

/** How long a missed emoji takes to shrink away beyond the top of the field. */
export const EXIT_MS = 260;
/** Each animation begins this long before its emoji appears, so that the compositor can show it unaided. */
export const LEAD_MS = 2000;
const TILT_DEGREES = 0.055;
const MOST_TILT_DEGREES = 24;

/** How long a flight's animation lasts. */
export function span({ duration }: Sprite): number {
    return LEAD_MS + duration + EXIT_MS + HOLD_MS;
}

/** A flight's keyframes. Nothing fades, because a second animated property would double what it costs in every frame. */
export function course(sprite: Sprite, scale: number, isSwaying: boolean): PropertyIndexedKeyframes {
    const { path, duration, swell } = sprite;
    const [offset, transform]: [number[], string[]] = [[], []];
    const pose = (ms: number, { x, y }: Point, size: number, degrees = 0): void => {
        offset.push(Math.min(1, (LEAD_MS + ms) / span(sprite)));
        transform.push(`${translation(x, y, scale)} rotate(${brief(degrees)}deg) scale(${brief(size)})`);
    };
    const [legMs, leans] = [duration / (path.length - 1), isSwaying && !isMotionReduced()];
    const swellingLeg = Math.floor(swell / legMs);
    const start = path[0] ?? { x: 0, y: 0 };
    const end = path[path.length - 1] ?? start;
    const gone = { x: end.x, y: between(path[path.length - 2] ?? start, end, 1 + EXIT_MS / legMs).y };

    pose(-LEAD_MS, start, 0);
    pose(-1, start, 0);
    path.forEach((point, leg) => {
        const ms = leg * legMs;
        pose(ms, point, ms < swell ? 0.5 + ms / swell / 2 : 1, leans ? tiltAt(sprite, leg) : 0);
        if (leg === swellingLeg) pose(swell, between(point, path[leg + 1] ?? end, swell / legMs - leg), 1);
    });
    pose(duration + EXIT_MS, gone, 0);
    pose(Infinity, gone, 0);
    return { offset, transform };
}

/** In degrees. Each leans the way that it is about to drift. */
export function tiltAt({ path }: Sprite, waypoint: number): number {
    const from = path[waypoint - 1];
    const to = path[waypoint + 1] ?? path[waypoint];
    if (!from || !to) return 0;
    return Math.max(-MOST_TILT_DEGREES, Math.min(MOST_TILT_DEGREES, (to.x - from.x) * TILT_DEGREES));
}

function between(from: Point, to: Point, share: number): Point {
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
