import { type Character, HANDS } from "../character.ts";
import { mouth } from "../face.ts";
import { ball, INK, limb, oval, paired, placed, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#f2901c", "#ffbd2e", "#fff0b8"];
const STRIPE = "#54345c";
const WING = solid("M0 0C0-50 50-66 56-36 58-18 40-8 28-4 56 4 34 34 0 0z", "#d6f3ff", 4);
const VEINS = ["M8-8Q22-30 40-38", "M8-8l12-16 8 6 6-16 12-2"];

/** A bully in an acorn helmet. */
const bee: Character = {
    name: "bee",
    body({ arms, wear }) {
        const wing = WING + stroke(VEINS[wear >= 2 ? 1 : 0] ?? "", 3, wear >= 2 ? INK : "#7cc4ee");
        return [
            paired(placed(wing, 60, -34, 1.1, { rest: 0, guard: 20, raised: -14, limp: 50 }[arms])),
            solid("M-13 86 0 116 13 86z", "#fff4dc"),
            ball(0, 6, 86, 86, SKIN),
            tint("M-82 28Q0 62 82 28l-9 22Q0 80-73 50zM-58 68Q0 92 58 68 34 92 0 92t-58-24z", STRIPE),
            paired(tint(oval(60, 6, 12, 8), "#ff8f7a")),
        ].join("");
    },
    eyes: { x: 29, y: -22, size: 1.1, lid: SKIN[0] },
    front(pose) {
        const [x, y] = HANDS[pose.arms];
        const glove = ball(x * 0.9, y * 0.6 + 22, 18, 17, ["#d92650", "#ff4767", "#ffc2d1"]);
        return mouth(pose, 14, 0.85) + paired(glove);
    },
    hat:
        paired(limb("M18-22q4-22 22-24", 3, STRIPE) + solid(oval(42, -46, 8), STRIPE, 4)) +
        solid("M-52 8Q-50-32 0-32T52 8Q0-4-52 8z", "#a8693a") +
        stroke("M-34-6q6 6 12-2M-6-9q6 7 12 0M22-8q6 8 12 2M-18-20q6 6 12-1M6-21q6 7 12 1", 3, "#6e3f22"),
    crown: -68,
    plasters: [
        [62, -26],
        [-40, 58],
    ],
    entrance: [
        "translate(6em, -6em) scale(0.5)",
        "translate(-2em, -2.5em) scale(1.1)",
        "translateY(-0.5em) scale(1.7)",
    ],
    text: {
        colour: "#ffcf3f",
        rows: String.raw`
__  \ /  __
\ \.---./ /
 /       1 
(  L   R  )
2   MMM   3
 \=======/ 
  '==V=='  `,
    },
};

export default bee;
