import { type Character, HANDS } from "../character.ts";
import { mouth } from "../face.ts";
import { ball, limb, oval, paired, placed, RED, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#7f7aa8", "#aaa6cf", "#e9e6ff"];
const PINK = "#ff9fb4";
const STEEL = "#e3ecf7";
const EAR = solid(oval(66, -56, 35), SKIN[1]) + tint(oval(68, -56, 22), PINK);
const NIBBLED_EAR =
    solid("M72-90a35 35 0 1 0 29 36q-13 0-12-12-13-1-10-12-9-3-7-12z", SKIN[1]) + tint(oval(62, -52, 18), PINK);
const FORK = limb("M0 16v-44M-10-50v12a10 10 0 0 0 20 0v-12M0-28v-22", 4, STEEL);
const SPOON = limb("M0 16v-44", 4, STEEL) + solid(oval(0, -38, 12, 16), STEEL, 4);

/** A masked thief in a stolen chef's hat. */
const rat: Character = {
    name: "rat",
    body: ({ wear }) =>
        [
            limb("M40 88q44 18 56-4t20-4", 7, PINK),
            paired(solid(oval(30, 98, 19, 9), PINK)),
            ball(0, 64, 56, 34, SKIN),
            `<g transform='scale(-1 1)'>${wear >= 2 ? NIBBLED_EAR : EAR}</g>${wear >= 3 ? NIBBLED_EAR : EAR}`,
            solid("M-46 56h92L0 96z", RED, 4),
            ball(0, 0, 82, 70, SKIN),
            solid("M-80-20Q-40-54 0-34 40-54 80-20 84 0 74 10 36 22 0 2-36 22-74 10-84 0-80-20z", "#35306e", 3),
            tint(oval(0, 38, 44, 28), "#f3effc"),
        ].join(""),
    eyes: { x: 32, y: -15, size: 1.02, lid: SKIN[0] },
    front(pose) {
        const [x, y] = HANDS[pose.arms];
        const turn = { rest: 12, guard: -30, raised: 14, limp: 105 }[pose.arms];
        const hand = (tool: string): string =>
            placed(tool + solid(oval(0, 0, 13), PINK), x * 0.9, y * 0.7 + 16, 1, turn);
        const hasBuckTeeth = ["smug", "waking", "munch"].includes(pose.expression);
        return [
            paired(stroke(pose.wear >= 2 ? "M42 28l16-6 6 8 16-8M42 38l18 8 6-6 12 12" : "M42 28l40-6M42 38l38 10", 3)),
            hasBuckTeeth ? solid("M-11 43h22v17h-22zM0 44v15", "#fff", 3.5) : "",
            mouth(pose, 35, 0.85),
            solid(oval(0, 17, 14, 10), "#ff6f91", 4) + tint(oval(-4, 14, 4, 2.5), "#fff"),
            `<g transform='scale(-1 1)'>${hand(FORK)}</g>${hand(SPOON)}`,
        ].join("");
    },
    hat:
        solid("M-24 4v-22C-50-22-42-54-18-46-12-66 12-66 18-46 42-54 50-22 24-18V4Q0 10-24 4z", "#fff") +
        stroke("M-22-8Q0-3 22-8M-9-17v-12M9-17v-12", 3, "#c5bfe0"),
    crown: -66,
    plasters: [
        [66, -58],
        [-52, 44],
    ],
    entrance: [
        "translateX(7em) scale(1.8, 1.1)",
        "translateX(-1.5em) skewX(18deg) scale(1.4)",
        "translateY(-1em) scale(1.6)",
    ],
    text: {
        colour: "#d5d0f5",
        rows: String.raw`
 _  {_}  _ 
(1).---.(2)
 /       \ 
#| L = R |#
=-\  o 3/-=
   \MMM/   
    '"'~~~ `,
    },
};

export default rat;
