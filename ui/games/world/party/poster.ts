import { emoji, shape, stroke } from "../../../base/art/sketch.ts";
import { figure } from "../poster.ts";

const across = (piece: (x: number, index: number) => string): string =>
    Array.from({ length: 10 }, (_, index) => piece(24 * index - 120, index)).join("");
const FLAGS = ["#ffcf3f", "#4de0d0", "#ff6f91"];

export const draw = (): string[] => [
    shape("M-120 44h240v56h-240", "#17b2e0"),
    stroke("M-112 66q5 5 10 0 5 5 10 0M88 90q5 5 10 0 5 5 10 0M92 58q5 5 10 0", 2, "#fff"),
    shape("M-84 56H76v44H-84", "#9a5f30"),
    shape("M-84 54H76v41H-84", "#fbdca4"),
    stroke("M-83 68H75M-83 82H75", 1.5, "#6b3a1650"),
    across((x, index) => shape(`M${x + 2} 0h20l-10 15`, FLAGS[index % 3] ?? "")),
    emoji("💣", -62, 62, 36),
    `<g transform='rotate(24 38 80)'>${figure("🤖", 34, 52, "#3a7bf0")}</g>`,
    figure("🙂", -17, 60, "#2cc05f"),
    emoji("👑", -15, 21, 32, 8),
];
