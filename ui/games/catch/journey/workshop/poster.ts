import { emoji, shape, stroke } from "../../../../base/art/sketch.ts";
import { bubble, goldBubble } from "../../poster.ts";

const GRID = Array.from({ length: 12 }, (_, line) => `M${line * 20 - 110} 0v100M-120 ${line * 20 + 10}h240`).join("");

/** A pencil draws a wave's path on squared paper. */
export const draw = (): string[] => [
    shape("M-120 0h240v100h-240", "#5a54e0"),
    stroke(GRID, 1.5, "#fff3"),
    stroke("M-120 40q40 60 84 20t52 22", 5, "#fff"),
    bubble("🍓", -76, 68, 15),
    goldBubble("🍓", -24, 38, 23),
    emoji("✏️", 38, 56, 60),
];
