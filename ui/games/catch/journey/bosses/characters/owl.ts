import type { Arms, Character } from "../character.ts";
import { ball, GOLD, limb, oval, paired, placed, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#9a5a32", "#c9824a", "#f5cf9f"];
const ORANGE = "#ffa62e";
/** It hangs from its shoulder. */
const WING =
    solid("M0-12C30-12 36 34 22 72q-10-2-13-12-8 4-14-8-10 0-12-14C-24 14-20-12 0-12z", "#7a4329") +
    stroke("M9 58q4-14 2-26M-5 50q3-12 1-22", 3.5) +
    stroke("M-6 2q8-6 16 2", 5, SKIN[1]);
/** Where the right wing's shoulder is, how it is turned, and its size. */
const WINGS: Record<Arms, [number, number, number, number]> = {
    rest: [76, 12, 4, 1],
    guard: [70, 26, 58, 1.2],
    raised: [72, 14, -128, 1],
    limp: [74, 30, -32, 0.95],
};
const FEATHER = solid("M0 16Q-14-2 0-20 14-2 0 16v6", SKIN[1], 3.5);
const SHUT = solid("M-13-6Q0-16 13-6 10 12 0 22-10 12-13-6z", ORANGE, 4);
const AGAPE =
    solid("M-16 0Q-18 34 0 38 18 34 16 0z", ORANGE, 4) +
    tint(oval(0, 17, 10, 13), "#8a2b45") +
    tint(oval(0, 25, 7, 5), "#ff7d92") +
    solid("M-17-3Q0-18 17-3 8 8 0 13-8 8-17-3z", ORANGE, 4);

/** It wraps itself in its wings by day, and comes out in the dark. */
const owl: Character = {
    name: "owl",
    body: ({ wear }) =>
        [
            paired(limb("M30 86v14M20 88l-4 11M40 86l5 12", 6, ORANGE)),
            paired(
                solid(
                    wear >= 2 ? "M36-72l22-20 4 12 24-12-4 16 14 2-22 34z" : "M30-74Q66-76 88-102 92-66 74-40z",
                    "#7a4329",
                ),
            ),
            ball(0, 4, 88, 88, SKIN),
            tint(oval(0, 56, 52, 33), "#ffe9c7"),
            stroke("M-30 50q8 10 15 0M15 50q8 10 15 0M-8 68q8 10 16 0", 4, SKIN[1]),
            solid("M0-38C20-68 76-58 74-14 72 24 24 30 0 16-24 30-72 24-74-14-76-58-20-68 0-38z", "#fff4dc", 3.5),
            wear >= 2 ? placed(FEATHER, 104, -46, 1, 40) : "",
            wear >= 3 ? placed(FEATHER, -104, 84, 1, -60) : "",
        ].join(""),
    eyes: { x: 35, y: -17, size: 1.3, lid: SKIN[1] },
    front({ arms, expression }) {
        const [x, y, degrees, size] = WINGS[arms];
        const isAgape = ["roar", "dazed", "hit", "taunt", "beaten"].includes(expression);
        return paired(placed(WING, x, y, size, degrees)) + placed(isAgape ? AGAPE : SHUT, 0, 12);
    },
    hat:
        solid("M-34-2C-30-46 22-62 54-26L44-18Q32-30 26-26q8 10 8 24z", "#5a5fe0") +
        tint("M-2-36a11 11 0 1 0 10 16 9 9 0 0 1-10-16z", GOLD) +
        limb("M-32 2Q0-8 32 2", 10, "#fff") +
        solid(oval(52, -18, 10), "#fff", 4),
    crown: -76,
    plasters: [
        [56, -56],
        [-16, 64],
    ],
    entrance: [
        "translate(-5em, -9em) scale(0.4)",
        "translate(1.5em, -3em) scale(1.3)",
        "translateY(-0.6em) scale(1.9)",
    ],
    text: {
        colour: "#f5c58a",
        rows: String.raw`
 /\ _/o /\ 
 \ '---'1/ 
 /(L) (R)\ 
/|   V   |\ 
||2 MMM 3||
 \ v v v / 
  '-m-m-'  `,
    },
};

export default owl;
