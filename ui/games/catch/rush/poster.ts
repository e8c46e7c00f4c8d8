import { emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { bubble, goldBubble } from "../poster.ts";

const SLIDE = "M-108 98Q-30-26 62 56";

export const draw = (): string[] => [
    shape("M0 110-120 30V0zM0 110-60 0h34zM0 110 14 0h36zM0 110 104 0h16v20z", "#fff2"),
    shape("M-120 90q60-14 120 0t120-6v16h-240", "#7a3fb0"),
    stroke(SLIDE, 17, "#ffe27a77"),
    stroke(SLIDE, 7, "#fff"),
    bubble("🍉", -84, 66, 15),
    bubble("🍉", -50, 40, 17),
    bubble("🍉", 36, 38, 17),
    goldBubble("🍍", -7, 30, 21),
    stroke("M-24 70h0M14 66h0M84 22h0M-92 20h0M100 56h0", 5, "#fff3b8"),
    emoji("👆", 64, 74, 44, -25),
];
