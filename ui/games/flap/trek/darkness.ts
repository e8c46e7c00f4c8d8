import { isHighContrast } from "../../../base/art/motion.ts";
import type { Frame } from "../frame.ts";
import { COLLAR, placePair } from "../pipes.ts";
import type { Picture } from "../stage/cutout.ts";
import type { Pen } from "../stage/easel.ts";
import { pointAt, type Shot } from "./shot.ts";
import { strengthOf } from "./twists.ts";

const DARK = "#060618";
const [DEEPEST, DEEPEST_IN_HIGH_CONTRAST] = [0.92, 0.7];
/** The light fades out between these shares of its reach. */
const [FULL_LIGHT, NO_LIGHT] = [0.55, 1.25];
const LAMP = 0.04;
const LAMPLIGHT: [number, string][] = [
    [0.24, "#fffbe0"],
    [0.3, "#ffb64ca0"],
    [1, "#ff9a3c00"],
];

/** The dark around a pool of light at the height `lit`, and the lamps that mark each gap in it. */
export function drawDarkness({ stage, frame, world, course }: Shot, lit: number): void {
    const strength = strengthOf("dark", course);
    if (strength === 0) return;
    const [x, y] = pointAt(frame, course.front, lit);
    const opacity = (isHighContrast() ? DEEPEST_IN_HIGH_CONTRAST : DEEPEST) * strength;
    stage.put("dark", () => dark(frame, x, course.light * frame.unit), 0, Math.max(0, y), { opacity });

    const [radius, inset] = [Math.round(LAMP * frame.unit), Math.round((COLLAR * frame.unit) / 2)];
    for (const pipe of course.pipes.filter(({ twists }) => twists.includes("dark"))) {
        const { x, width, top, bottom } = placePair(frame, world, pipe.shape);
        const picture = (): Picture => lamps(radius, [inset, width - inset]);
        for (const y of [top - inset, bottom + inset])
            stage.put(`lamps ${width}`, picture, x, y, { opacity: strength });
    }
}

/** It has a pool of light at `x`, and covers the stage from any height that the bird can reach. */
function dark({ width, height, ground }: Frame, x: number, light: number): Picture {
    const radius = Math.round(NO_LIGHT * light);
    const paint = (pen: Pen): void => {
        pen.fillStyle = DARK;
        pen.fillRect(0, -ground, 2 * width, ground + 2 * height);
        // A gradient is slow to paint without a graphics card, so it is kept to the pool.
        pen.globalCompositeOperation = "destination-out";
        glow(pen, x, radius, [
            [FULL_LIGHT / NO_LIGHT, "#000"],
            [1, "#0000"],
        ]);
    };
    return { box: [0, -ground, width, ground + height], grain: 2, paint };
}

/** Those of one collar, at these distances from its left. */
function lamps(radius: number, [first, last]: [number, number]): Picture {
    const paint = (pen: Pen): void => {
        for (const x of [first, last]) glow(pen, x, radius, LAMPLIGHT);
    };
    return { box: [first - radius, -radius, last - first + 2 * radius, 2 * radius], paint };
}

function glow(pen: Pen, x: number, radius: number, stops: [number, string][]): void {
    const gradient = pen.createRadialGradient(x, 0, 0, x, 0, radius);
    for (const stop of stops) gradient.addColorStop(...stop);
    pen.fillStyle = gradient;
    pen.fillRect(x - radius, -radius, 2 * radius, 2 * radius);
}
