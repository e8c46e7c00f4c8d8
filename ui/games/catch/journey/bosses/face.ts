import type { Expression, Eyes, Pose } from "./character.ts";
import { GOLD, INK, oval, paired, placed, RED, solid, stroke, tint } from "./ink.ts";

const THROAT = "#8a2b45";
const TONGUE = "#ff7d92";
const BALL = solid(oval(0, 0, 20), "#fff", 4.5);
const SPIRAL = BALL + stroke("M0 0a3 3 0 0 1 5 2 6 6 0 0 1-11 2 9.5 9.5 0 0 1 15-11 13 13 0 0 1 3 13", 3.4);

function pupil(x: number, y: number, size: number, iris = INK): string {
    const gleam = tint(oval(x + size * 0.35, y - size * 0.3, size * 0.33), "#fff");
    return tint(oval(x, y, size), iris) + tint(oval(x, y, size * 0.6), INK) + gleam;
}

/** It comes down to `inner` by the nose, and to `outer` at the other side. */
function lid(inner: number, outer: number, colour: string): string {
    const across = (y: number): number => Math.round(Math.sqrt(400 - y * y));
    return solid(`M${-across(inner)} ${inner}A20 20 0 0 1 ${across(outer)} ${outer}z`, colour, 4.5);
}

const frown = (inner: number, outer: number): string => stroke(`M-22 ${inner}L23 ${outer}`, 9);

/** Each is drawn as a right eye. `side` is -1 for the one that will be mirrored. */
const EYES: Record<Expression, (side: number, colour: string) => string> = {
    smug: (side, colour) =>
        BALL + pupil(-2, 4, 10) + lid(-4, -7, colour) + (side > 0 ? stroke("M-16-27q16-14 34-3", 8) : frown(-17, -26)),
    sly: (side, colour) => BALL + pupil(8 * side, 6, 9) + lid(1, -8, colour) + frown(-12, -28),
    fierce: (_, colour) => BALL + pupil(-3, 5, 9, RED) + lid(1, -15, colour) + frown(-1, -22),
    roar: (_, colour) => BALL + pupil(-2, 4, 7, RED) + lid(-4, -18, colour) + frown(-6, -26),
    dazed: () => SPIRAL + stroke("M-15-32q16-2 32 10", 6),
    waking: (side) => (side > 0 ? BALL + pupil(0, 0, 7) + stroke("M-16-29q16-13 32-1", 7) : SPIRAL),
    hit: () => BALL + stroke("M10-10-10 0 10 10", 6.5),
    taunt: (side, colour) =>
        side > 0
            ? BALL + pupil(-2, 2, 10) + frown(-22, -30)
            : solid(oval(0, 0, 20), colour, 4.5) + stroke("M11-7-11 2 11 7", 6),
    munch: (_, colour) => solid(oval(0, 0, 20), colour, 4.5) + stroke("M-12 5q12-16 24 0", 6),
    beaten: () => BALL + stroke("M-9-9 9 9M9-9-9 9", 6),
};

const LOLLING = solid("M2 8v14a10 10 0 0 0 20 0V5z", TONGUE, 4) + stroke("M12 11v9", 2.5);
const FANGS = paired(tint("M9-7h13l-6 14z", "#fff"));

const MOUTHS: Record<Expression, string> = {
    smug: solid("M8 9l7 12 6-17z", "#fff", 3.5) + stroke("M-24 4Q6 18 30-4m-4-4 8 7"),
    sly: solid("M-34-6Q0 6 34-6 28 24 0 24T-34-6z", "#fff") + stroke("M-16 0v20M0 1v22M16 0v20", 3),
    fierce:
        solid("M-30 2Q0-8 30 2q8 12 0 21Q0 14-30 23q-8-9 0-21z", "#fff") +
        stroke("M-31 14l10-8 10 8L0 4l11 10 10-8 10 8", 3),
    roar: `${solid("M-30-8Q0-12 30-8 38 34 0 36T-30-8z", THROAT)}${tint(oval(0, 25, 16, 8), TONGUE)}${FANGS}`,
    dazed: solid("M-24 6q10-12 24-5t26 0q2 16-26 16-22 2-24-11z", THROAT) + LOLLING,
    waking: solid(oval(0, 9, 9, 11), THROAT),
    hit: solid("M-26 22Q-24-6 0-6t26 28Q0 14-26 22z", THROAT) + tint("M-13 0Q0-7 13 0v5h-26z", "#fff"),
    taunt: solid("M-13 6v14a13 13 0 0 0 26 0V6z", TONGUE, 4) + stroke("M-26-1Q0 14 26-1") + stroke("M0 10v11", 2.5),
    munch: paired(solid(oval(34, 6, 15, 13), "#ff9f8f", 4)) + stroke("M-18 5q9 10 18 0 9 10 18 0"),
    beaten: LOLLING + stroke("M-24 10q8-10 16-3t16 0 16-2"),
};

export function eyes({ x, y, size, lid }: Eyes, { expression, wear }: Pose): string {
    const eye = (side: number): string => placed(EYES[expression](side, lid), x, y, size);
    const bruise = wear >= 2 ? placed(tint(oval(2, 3, 29, 28), "#5b3a9e"), x, y, size) : "";
    return `<g transform='scale(-1 1)'>${bruise}${eye(-1)}</g>${eye(1)}`;
}

/** All that shows of a face in the dark. */
export function glowingEyes({ x, y, size }: Eyes): string {
    const eye = tint(oval(0, 0, 29), `${GOLD}55`) + tint(oval(0, 0, 21), "#ffe95c") + pupil(-2, 1, 9);
    return paired(placed(eye, x, y, size));
}

export function mouth({ expression }: Pose, y: number, size = 1): string {
    return placed(MOUTHS[expression], 0, y, size);
}
