import { type Character, HANDS } from "../character.ts";
import { mouth } from "../face.ts";
import { ball, GOLD, limb, oval, paired, placed, RED, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#8a45d9", "#b979ff", "#ecd9ff"];
const STEEL = "#c9d4ee";
const MINT = "#4dffd2";
const PINCER = limb("M-11-16Q-20 4 0 6 20 4 11-16", 6, STEEL) + solid(oval(0, 8, 8), RED, 4);
const CRACKS = ["M52-68 44-52l12 4-6 12", "M-80-22l14-4-2-12 12-6", "M-20-86l6 14 12-6 6 12"];
const SMOKE = solid("M-14 10a12 12 0 0 1 0-22 15 15 0 0 1 27-3 13 13 0 0 1 1 25z", "#8d86b0", 4);

/** It knows every trick, and its saucer falls to bits. */
const invader: Character = {
    name: "invader",
    body({ arms, wear }) {
        const [x, y] = HANDS[arms];
        return [
            solid("M-30 82Q-22 104-12 98 0 124 12 98 22 104 30 82z", "#ff9d2e", 4) +
                tint("M-14 86 0 106 14 86z", "#fff3b0"),
            paired(limb(`M80 56Q108 40 ${x} ${y - 16}`, 6, "#7d88b8")),
            wear >= 2 ? placed(SMOKE, -96, 8, 0.5 + wear / 5) : "",
            solid(oval(0, -8, 84), "#3f6fc4") + tint(oval(-2, -12, 77), "#8fe3ff"),
            paired(solid("M26-50v-14h12v-10h14v18H42v14z", SKIN[1], 4)),
            ball(0, 2, 70, 60, SKIN),
            paired(tint(oval(50, 14, 10, 6), "#ff8fd0")),
            stroke("M-68-38q6-16 18-26", 6, "#fff") + stroke(CRACKS.slice(0, wear).join(""), 3.5),
        ].join("");
    },
    eyes: { x: 27, y: -16, size: 1.05, lid: SKIN[0] },
    front(pose) {
        const [x, y] = HANDS[pose.arms];
        const lamp = (across: number, index: number): string =>
            solid(oval(across, 74 - across ** 2 / 480, 7), index < pose.wear ? "#5c5a80" : index % 2 ? GOLD : MINT, 3);
        return [
            mouth(pose, 18, 0.82),
            solid("M-78 34Q0 68 78 34q28 8 26 22C96 100-96 100-104 56q-2-14 26-22z", STEEL),
            tint("M-96 66Q0 104 96 66C70 95-70 95-96 66z", "#8f9bcb"),
            ...[-38, 74, 0, -74, 38].map(lamp),
            paired(placed(PINCER, x, y - 20, 1, { rest: 20, guard: -60, raised: 10, limp: 150 }[pose.arms])),
        ].join("");
    },
    hat: limb("M0-4v-20", 4, STEEL) + solid("M-20 5Q0-20 20 5z", STEEL, 4) + solid(oval(0, -30, 10), RED, 4),
    crown: -92,
    plasters: [
        [46, -42],
        [-56, 62],
    ],
    entrance: ["translateY(-4em) scale(0.02, 9)", "translateY(-1em) scale(0.3, 3)", "translateY(-1em) scale(2.2, 1.3)"],
    text: {
        colour: "#d0a3ff",
        rows: String.raw`
   __!__   
  /\  1/\  
 | L   R | 
 |2 MMM  | 
/=========\ 
\_o__o_3o_/
   / | \   `,
    },
};

export default invader;
