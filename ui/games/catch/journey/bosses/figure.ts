import type { Character, Pose } from "./character.ts";
import { eyes, glowingEyes } from "./face.ts";
import { placed, RED, silhouette, solid, star, stroke, tint } from "./ink.ts";

const STRIP = solid("M-17-7h34a7 7 0 0 1 0 14h-34a7 7 0 0 1 0-14z", "#ffe2b8", 3.5) + tint("M-6-5H6V5H-6z", "#e8a877");
const PLASTER = placed(STRIP, 0, 0, 1, 35) + placed(STRIP, 0, 0, 1, -40);
const TEAR = solid("M0-13Q12 3 7 8T-7 8Q-12 3 0-13z", "#6cd0ff", 3);
const VEINS = "M-16-5q11 0 11-11M5-16q0 11 11 11M16 5Q5 5 5 16M-5 16Q-5 5-16 5";
/** How far the hat has slipped at each degree of wear: across, down, and in degrees. */
const SLIPS = [
    [0, 0, 0],
    [-5, 0, -9],
    [16, 4, 17],
    [36, 12, 36],
] as const;

/** The whole boss, with a white rim so that it stands out from any sky. */
export function figure(character: Character, pose: Pose): string {
    const { expression, wear } = pose;
    const plasters = character.plasters.slice(0, wear >= 3 ? 2 : Math.min(wear, 1));
    const [body, front] = [character.body(pose) + top(character, pose), character.front(pose)];
    const drawing = [
        silhouette(body + front, "#fff", 4),
        body,
        eyes(character.eyes, pose),
        ...plasters.map(([x, y], index) => placed(index === 0 ? PLASTER : STRIP, x, y, 0.9, index * -25)),
        front,
        expression === "roar" ? placed(stroke(VEINS, 13, "#fff") + stroke(VEINS, 6, RED), 72, -80) : "",
        expression === "hit" ? placed(TEAR, -92, -56, 1.2, 130) + placed(TEAR, 92, -56, 1.2, -130) : "",
        ["dazed", "beaten"].includes(expression) ? star(-70, -84, 17) + star(76, -74, 14) + star(-98, -48, 11) : "",
    ];
    return placed(drawing.join(""), 0, 0, sizeOf(pose));
}

/** In the dark it is a shadow with two eyes. */
export function shadow(character: Character, pose: Pose): string {
    const whole = character.body(pose) + top(character, pose) + character.front(pose);
    const drawing = silhouette(whole, "#4a4394", 2) + silhouette(whole, "#171340", 0) + glowingEyes(character.eyes);
    return placed(drawing, 0, 0, sizeOf(pose));
}

/** It shrinks while it is open, so that the gold shows all round it. */
function sizeOf({ expression }: Pose): number {
    return ["dazed", "waking", "hit"].includes(expression) ? 0.86 : 0.96;
}

function top({ hat, crown, eyes }: Character, { expression, wear }: Pose): string {
    const lump = solid("M-22 10C-26-24 26-24 22 10 0 4 0 4-22 10z", eyes.lid) + placed(PLASTER, 0, -6, 0.62);
    const bump = wear >= 3 ? placed(lump, -22, crown + 2, 1, -14) : "";
    if (expression === "beaten") return bump;
    const [across, down, degrees] = SLIPS[wear] ?? SLIPS[0];
    const jolt = expression === "hit" || expression === "roar" ? 14 : 0;
    return bump + placed(hat, across, crown + down - jolt, 1, degrees);
}
