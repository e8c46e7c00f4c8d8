import { cloud, disc, emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { bubble, goldBubble } from "../poster.ts";

export const draw = (): string[] => [
    cloud(-92, 22),
    cloud(98, 40),
    shape("M-120 78q50-22 110-4t130-8v34h-240", "#86d3ae"),
    shape("M-120 90q70-16 130-2t110-4v16h-240", "#47bd66"),
    bubble("🍌", -49, 24, 18),
    bubble("🍇", -58, 68, 16),
    bubble("🥝", -98, 56, 13),
    bubble("🍉", 90, 72, 15),
    stroke("M50 2v44M28 24h44M35 9l30 30M65 9 35 39", 5, "#7a1f5c"),
    disc(50, 24, 17, "#4a1a4e"),
    emoji("💀", 50, 24, 22),
    goldBubble("🍓", -3, 47, 28),
    emoji("👆", 27, 79, 44, -25),
];
