import { cloud, emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { pipes } from "../poster.ts";

const RED: [string, string, string] = ["#8c2f45", "#f56a62", "#ffc4ac"];

export const draw = (): string[] => [
    cloud(-40, 18),
    cloud(92, 28),
    shape("M-120 80h240v20h-240", "#2f9fe0"),
    shape("M-72 100V84l9-7 9 7v4h8V78h16v8l10-6 10 6v14M64 100V80l10-7 10 7v6h18v14", "#fff3d6"),
    pipes(-96, 56, RED),
    pipes(36, 46, RED),
    stroke("M-48 62h0M-57 67h0M-67 68h0", 4, "#fff"),
    emoji("🐤", -17, 48, -54, -12),
];
