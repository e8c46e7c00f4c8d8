import { disc, emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { goldBubble } from "../poster.ts";

const stop = (x: number, y: number): string => disc(x, y, 11, "#fff") + disc(x, y, 8, "#ffb61c");

export const draw = (): string[] => [
    shape("M-120 44h240v56h-240", "#2f9fe0"),
    shape("M-120 56q80-14 140 6t100 14v24h-240", "#ffdc9a"),
    shape("M-120 36q60-6 84 26t-8 38h-76", "#5fc96c"),
    stroke("M-116 60q26-6 36 8t36 10q22-4 40 4t34-22", 8, "#fff7e0"),
    stop(-82, 66),
    stop(-46, 78),
    stop(-6, 81),
    emoji("⭐", -56, 40, 22, -15),
    emoji("⭐", -35, 26, 28),
    emoji("⭐", -14, 40, 22, 15),
    goldBubble("🦀", 35, 44, 28),
];
