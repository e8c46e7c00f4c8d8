// What tells the player whether to tap. Gold means "catch it" and thorns mean "keep off", as they do in all of Catch.

import { around, GOLD, INK, limb, oval, placed, RED, solid, star, stroke, tint } from "./ink.ts";

/** What is around it. */
export type Aura = "gold" | "fading" | "thorns" | "shield" | "rage";
/** What is at its shoulder. */
export type Sign = "shield" | "keepOff" | "warning" | "atNight" | "spike" | "mending";

const HAND =
    solid(
        "M-7 22V0a7 7 0 0 1 14 0v14q9-4 11 3 9-2 10 5 9 0 8 9l-2 14q-3 14-19 14H8Q0 59-6 50l-14-19q0-11 13-1z",
        "#fff",
        4,
    ) + stroke("M7 14v12M18 17v10M28 22v7", 3);
const MOON = solid("M4-19A19 19 0 1 0 19 7 16 16 0 0 1 4-19z", "#ffe95c", 0);

const thorns = (radius: number, count: number, length: number): string => {
    const corner = (_: unknown, index: number): string => {
        const [reach, angle] = [radius + (index % 2) * length, (Math.PI * index) / count];
        return `${Math.round(reach * Math.sin(angle))} ${Math.round(reach * Math.cos(angle))}`;
    };
    return `M${Array.from({ length: 2 * count }, corner).join(" ")}z`;
};
const spiked = (outline: string, width: number): string => stroke(outline, width, RED) + tint(outline, "#43204f");
const disc = (fill: string): string => stroke(oval(0, 0, 30), 11, "#fff") + solid(oval(0, 0, 30), fill, 4);

export const AURAS: Record<Aura, string> = {
    gold:
        around(12, 108, (index) => tint(index % 2 ? "M-14 0 0-28 14 0z" : "M-18 0 0-46 18 0z", "#ffd84a")) +
        stroke(oval(0, 0, 104), 24, "#fff") +
        tint(oval(0, 0, 104), "#ffe680") +
        stroke(oval(0, 0, 104), 14, "#ffb61c"),
    fading: tint(oval(0, 0, 106), "#ffe680bb") + around(12, 106, () => limb("M-12 0h24", 9, "#ffb61c")),
    thorns: stroke(thorns(102, 14, 34), 20, "#fff") + spiked(thorns(102, 14, 34), 13) + tint(oval(0, 0, 92), "#7c4394"),
    shield: tint(oval(0, 0, 112), "#b8d4ff77") + around(6, 110, () => limb("M-44 9Q0-9 44 9", 9, "#dbe8ff")),
    rage: around(10, 120, (index) => limb(index % 2 ? "M0 0v-14" : "M0 0v-28", 7, "#ff8a3d"), 0.5),
};

const atShoulder = (drawing: string): string => placed(drawing, -88, -88);
const SHIELD = "M0-27q12 8 24 7 2 36-24 49-26-13-24-49 12 1 24-7z";

const SHIELDED = atShoulder(
    stroke(SHIELD, 12, "#fff") + solid(SHIELD, "#8fa6d6", 4) + tint("M0-21V23Q-19 12-19-15q10 0 19-6z", "#dbe8ff"),
);

export const SIGNS: Record<Sign, string> = {
    shield: SHIELDED,
    keepOff: atShoulder(
        disc("#fff") + placed(HAND, -4, -15, 0.6) + stroke(`${oval(0, 0, 26)}M-18-18 18 18`, 7, "#e5173f"),
    ),
    warning: atShoulder(disc("#ff8a3d") + stroke("M0-15V3M0 16v.1", 10, "#fff")),
    atNight:
        SHIELDED +
        placed(
            stroke("M-28 0h56", 68, "#fff") +
                stroke("M-28 0h56", 60, "#171340") +
                placed(MOON, -28, 0) +
                star(-14, -12, 7, "#fff") +
                stroke(oval(24, -6, 14), 6, GOLD) +
                placed(HAND, 24, -4, 0.62),
            0,
            126,
            1.15,
        ),
    spike: placed(
        spiked(thorns(24, 9, 13), 7) + tint(oval(0, 0, 18), "#a56cba") + stroke("M-10-4l6 4M10-4l-6 4", 4, INK),
        96,
        -112,
    ),
    mending: atShoulder(disc("#2cc05f") + stroke("M-14 0h28M0-14v28", 10, "#fff")),
};

/** Its fingertip is at 0, 0. */
export const POINTER = placed(HAND, 0, 0, 1.15, -28);
