import { type Character, HANDS } from "../character.ts";
import { mouth } from "../face.ts";
import { ball, GOLD, limb, oval, paired, placed, RED, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#4db83c", "#8be04a", "#e4ffb8"];
const FEELERS = ["M40-66Q48-100 72-98", "M40-66Q52-104 78-84", "M44-62l22-30 6 16 20-4"];

function segment(x: number, y: number, size: number): string {
    const feet = paired(solid(oval(size * 0.42, size * 0.86, size * 0.36, size * 0.24), "#ff8a3d", 4));
    const spot = tint(oval(size * 0.35, size * 0.1, size * 0.22), GOLD);
    return placed(feet + ball(0, 0, size * 1.15, size * 0.85, SKIN) + spot, x, y);
}

/** A greedy king, with a napkin at his neck. */
const caterpillar: Character = {
    name: "caterpillar",
    body({ wear }) {
        const feeler = (bent: number): string =>
            limb(FEELERS[bent] ?? "", 5, SKIN[0]) + solid(oval(74 + 9 * bent, -98 + 11 * bent, 11), RED);
        return [
            `<g transform='scale(-1 1)'>${feeler(Math.min(wear, 2))}</g>${feeler(wear >= 3 ? 1 : 0)}`,
            segment(108, 20, 17) + segment(96, 48, 24) + segment(60, 72, 30) + segment(0, 70, 40),
            solid("M-34 62h68L0 100z", "#fff", 4) + stroke("M-17 76h34M-7 87H7", 4, RED),
            ball(0, -6, 88, 74, SKIN),
            paired(tint(oval(62, 22, 14, 9), "#ff9f7a") + tint(oval(70, -28, 6), SKIN[0])),
        ].join("");
    },
    eyes: { x: 30, y: -16, size: 1.15, lid: SKIN[0] },
    front(pose) {
        const [x, y] = HANDS[pose.arms];
        return mouth(pose, 28) + paired(solid(oval(x * 0.86, y * 0.7 + 6, 15), "#fff"));
    },
    hat:
        solid("M-30 4-38-38-18-20 0-46 18-20 38-38 30 4Q0 11-30 4z", GOLD) +
        stroke("M-26-3Q0 3 26-3", 4, "#e89a0b") +
        solid(oval(0, -15, 6, 7), RED, 3),
    crown: -76,
    plasters: [
        [58, -42],
        [-56, 36],
    ],
    entrance: ["translateY(4em) scale(0.7, 1.6)", "translateY(-1.6em) scale(1.3, 1.8)", "scale(1.9, 1.3)"],
    text: {
        colour: "#8be04a",
        rows: String.raw`
 o  VVV  o 
  \.---./1 
 /       \ 
(  L   R  )
(2  MMM  3)
 '-.___.-' 
  (_)_(_)  `,
    },
};

export default caterpillar;
