import { type Character, HANDS } from "../character.ts";
import { mouth } from "../face.ts";
import { around, ball, INK, limb, oval, paired, placed, RED, type Skin, solid, stroke, tint } from "../ink.ts";

const SNOW: Skin = ["#b5d6f7", "#f6fbff", "#fff"];
const CARROTS = ["M-6-9Q20-8 44 6 18 12-6 9-13 0-6-9z", "M-6-9 20-5l-4 5 6 4-4 5H-6Q-13 0-6-9z"];
const MITTEN = solid("M-12 10V-2q-12-8-3-13l5 3c2-18 26-14 22 8v14z", "#2cc0a8", 4);
const GAP = around(14, 60, () => stroke("M-6 0h12", 5, "#3a8fe0"));

/** He throws his own body about, and melts as he loses. */
const snowman: Character = {
    name: "snowman",
    body({ arms, wear, isApart }) {
        const [x, y] = HANDS[arms];
        const puddle = wear >= 2 ? solid(oval(0, 94, 60 + 10 * wear, 11), "#8fd9ff", 4) : "";
        const trunk = [
            puddle + paired(limb(`M56 46L${x} ${y}`, 6, "#8a5a36")),
            ball(0, 56, 78 - 3 * wear, 44, SNOW),
            tint(oval(0, 72, 6) + (wear < 1 ? oval(0, 88, 5) : ""), INK),
        ];
        return [
            isApart ? `<g transform='translate(0 60) scale(1.25 .66)'>${GAP}</g>` : trunk.join(""),
            solid("M26 44l30-4 10 44-26 6z", RED, 4) + stroke("M36 66l24-5M39 78l23-5", 4, "#fff"),
            limb("M-54 32Q0 66 54 32", 15, RED),
            ball(0, -18, 76, 64, SNOW),
            paired(tint(oval(54, 6, 11, 7), "#ffc2d1")),
            wear >= 2 ? solid("M-70 6q-6 26 2 28t8-16", SNOW[0], 4) : "",
        ].join("");
    },
    eyes: { x: 28, y: -30, size: 1.02, lid: SNOW[0] },
    front(pose) {
        const [x, y] = HANDS[pose.arms];
        const mittens = paired(placed(MITTEN, x, y, 1.15, { rest: 80, guard: -50, raised: 25, limp: 140 }[pose.arms]));
        const carrot = placed(solid(CARROTS[pose.wear >= 2 ? 1 : 0] ?? "", "#ff8a2e", 4), 0, -5, 0.95, pose.wear * 5);
        return mouth(pose, 14, 0.82) + carrot + (pose.isApart ? "" : mittens);
    },
    hat:
        solid("M-30-2-35-48Q0-56 35-48L30-2z", "#35306e") +
        tint("M-29-18h58l-1 12h-56z", "#2cc0a8") +
        stroke("M-23-41l1 15", 4, "#7d78c4") +
        limb("M-46 0Q0-6 46 0", 6, "#35306e"),
    crown: -76,
    plasters: [
        [-46, -58],
        [58, -12],
    ],
    entrance: [
        "translateY(-11em) scale(1.1, 1.6)",
        "translateY(0.4em) scale(2.1, 0.8)",
        "translateY(-1em) scale(1.4, 1.7)",
    ],
    text: {
        colour: "#e3f3ff",
        rows: String.raw`
   _|#|_   
  /    1\  
 ( L   R ) 
\(2  >   )/
  \ MMM /  
 (=======) 
(    :  3 )`,
    },
};

export default snowman;
