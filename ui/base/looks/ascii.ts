import { bitmap } from "../art/canvas.ts";
import { mainColour } from "../art/pictures.ts";
import { type Poses, UPRIGHT } from "../art/poses.ts";
import { DRAWINGS } from "./ascii-drawings.ts";
import { asciiMascot } from "./ascii-mascot.ts";
import { paintedLook } from "./painted.ts";

const SIDE = 128;

/** For the pictures that are no emoji: the parts of World's outfits, and what a stamp lies on. By their names' ends. */
const PARTS: Record<string, string> = { hat: "/^\\", top: "/#\\", legs: "/\\", shoe: "b", mat: "+---+¶|   |¶+---+" };

const POSES: Poses = {
    "🔨": { centre: [0.15, 0.5] },
    "🔫": { centre: [0.25, 0.5] },
    "🌳": { centre: [0.5, 0.93] },
    "🌲": { centre: [0.5, 0.93] },
};

/** A dark drawing would be lost in its own outline. */
function colourOf(emoji: string): string {
    if ("🌳🌲🌿".includes(emoji)) return "#5fd35a";
    const hex = mainColour(emoji);
    const brightest = Math.max(...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) || 0));
    return brightest < 140 ? "#e9e2ff" : hex;
}

function paint(emoji: string): HTMLCanvasElement | undefined {
    const rows = (DRAWINGS.get(emoji) ?? PARTS[emoji.split(".")[1] ?? ""])?.split("¶");
    if (!rows) return undefined;
    const size = Math.min(SIDE / rows.length, (SIDE * 1.5) / Math.max(...rows.map((row) => row.length), 1.4));
    return bitmap(SIDE, SIDE, (pen) => {
        Object.assign(pen, { font: `bold ${size}px monospace`, textAlign: "center", textBaseline: "middle" });
        Object.assign(pen, {
            fillStyle: colourOf(emoji),
            strokeStyle: "#1b144a",
            lineWidth: size / 8,
            lineJoin: "round",
        });
        for (const draw of [pen.strokeText, pen.fillText]) {
            for (const [index, row] of rows.entries()) {
                draw.call(pen, row, SIDE / 2, SIDE / 2 + (index - (rows.length - 1) / 2) * size * 0.9);
            }
        }
    });
}

export const ASCII = {
    ...paintedLook("ascii", paint, (emoji) => ({ ...UPRIGHT, ...POSES[emoji] })),
    mascot: asciiMascot,
};
