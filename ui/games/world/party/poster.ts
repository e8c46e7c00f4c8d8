import { emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { figure } from "../poster.ts";

const across = (piece: (x: number, index: number) => string): string =>
    Array.from({ length: 10 }, (_, index) => piece(24 * index - 120, index)).join("");
const FLAGS = ["#ffcf3f", "#4de0d0", "#ff6f91"];

export const draw = (): string[] => [
    shape("M-120 52h240v48h-240", "#fff0c2"),
    across((x, index) => shape(`M${x} ${index % 2 ? 52 : 76}h24v24h-24`, x < 0 ? "#ffb14e" : "#ff8ac2")),
    stroke("M-120 52h240", 4, "#ff5f7e"),
    across((x, index) => shape(`M${x + 2} 0h20l-10 15`, FLAGS[index % 3] ?? "")),
    emoji("💣", -62, 62, 36),
    figure("🤖", 34, 56, "#3a7bf0"),
    figure("🙂", -17, 62, "#2cc05f"),
    emoji("👑", -15, 23, 32, 8),
];
