import { emoji, stroke } from "../../../base/art/sketch.ts";
import { figure } from "../poster.ts";

export const draw = (): string[] => [
    stroke("M-90 96Q0 50 120 84", 36, "#c4ee8a"),
    stroke("M-8 14h0M62 16h0M-54 90h0M96 88h0M4 92h0", 5, "#fff"),
    emoji("🌳", -70, 32, 68),
    emoji("🌳", -108, 62, 56),
    emoji("🌳", 96, 24, 60),
    emoji("🐇", 74, 72, 34),
    figure("🤖", 33, 50, "#f0569a"),
    emoji("🔨", 0, 56, -36),
    figure("🙂", -27, 56, "#3a7bf0"),
];
