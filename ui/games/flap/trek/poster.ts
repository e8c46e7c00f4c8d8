import { disc, emoji, shape } from "../../../base/art/sketch.ts";
import { pipes } from "../poster.ts";

export const draw = (): string[] => [
    disc(-52, 24, 14, "#fff3c9"),
    shape("M-120 100V58h22l8 22h44l7-18h26l8 20h30l8-30h30l9 30h48v18", "#c9654f"),
    shape("M-120 88h240v12h-240", "#f3b878"),
    emoji("🌵", -74, 74, 40),
    pipes(62, 52, ["#0d5f66", "#1fb5ad", "#a5f0e0"]),
    emoji("⭐", 16, 26, 25, -10),
    emoji("⭐", 38, 52, 25, 10),
    emoji("🐤", -21, 52, -50, -18),
];
