import type { Arms, Character } from "../character.ts";
import { mouth } from "../face.ts";
import { ball, GOLD, limb, oval, paired, placed, type Skin, solid, stroke, tint } from "../ink.ts";

const SKIN: Skin = ["#d93a34", "#ff6a4d", "#ffc9b0"];
const CLAW =
    solid("M0 26C-34 24-38-20-12-46l4 16-4 6 7 6L0-6l7-12-3-8 10-14C36-18 32 24 0 26z", SKIN[1]) +
    tint("M-20 12Q2 24 24 2 20 22 0 23q-13 0-20-11z", SKIN[0]) +
    stroke("M-21-6q0-12 5-20", 5, SKIN[2]);
/** Where the right claw is, and how it is turned. */
const CLAWS: Record<Arms, [number, number, number]> = {
    rest: [90, -8, 16],
    guard: [58, 56, -52],
    raised: [90, -60, 8],
    limp: [92, 66, 150],
};
const CRACKS = ["", "", "M84 14l-16 6 6 10-14 8", "M84 14l-16 6 6 10-14 8M-30 84l4-14-12-6 6-10"];

/** A pirate, who keeps behind his claws. */
const crab: Character = {
    name: "crab",
    body({ arms, wear }) {
        const [x, y] = CLAWS[arms];
        return [
            paired(limb("M66 56q28 2 30 26M52 68q22 6 22 28M32 76q14 8 12 24", 8, SKIN[0])),
            paired(limb(`M70 30Q100 30 ${x} ${y}`, 12, SKIN[0]) + solid("M56-28 74-38 76-12z", SKIN[0])),
            ball(0, 14, 86, 72, SKIN),
            tint("M-58 56Q0 30 58 56 38 82 0 83t-58-27z", "#ffe2b8"),
            paired(tint(oval(58, 20, 12, 8), "#ffa58f")),
            stroke(CRACKS[wear] ?? "", 4),
        ].join("");
    },
    eyes: { x: 27, y: -14, size: 1.15, lid: SKIN[0] },
    front(pose) {
        const [x, y, degrees] = CLAWS[pose.arms];
        return mouth(pose, 28, 0.95) + paired(placed(CLAW, x, y, 1, degrees));
    },
    hat:
        solid("M-66-8Q-48-12-42-32 0-72 42-32 48-12 66-8 50 10 0 0-50 10-66-8z", "#35306e") +
        stroke("M-56-5Q-40 1 0-7 40 1 56-5", 4, GOLD) +
        stroke("M-14-35l28 18M14-35l-28 18", 4, "#fff") +
        solid(oval(0, -28, 10, 9), "#fff", 2) +
        paired(tint(oval(4, -28, 2.5), "#35306e")),
    crown: -54,
    plasters: [
        [-56, 30],
        [34, 68],
    ],
    entrance: [
        "translateX(-7em) scale(1.3)",
        "translate(1.4em, -0.8em) scale(1.5)",
        "translateX(-0.5em) scale(1.8, 1.5)",
    ],
    text: {
        colour: "#ff7a5c",
        rows: String.raw`
   _/x\_   
\/ ===== \/
()/    1\()
 ( L   R ) 
 (2 MMM 3) 
 /'-----'\ 
/ / / \ \ \ `,
    },
};

export default crab;
