import { bitmap } from "../art/canvas.ts";
import { type Poses, poseOf } from "../art/poses.ts";
import { paintedLook } from "./painted.ts";

/**
 * macOS glitches on glyphs over 130 px, and on glyphs turned by exactly a right angle. So each is drawn once, upright
 * and at this size, and only its bitmap is ever turned or enlarged.
 */
const GLYPH = 112;
const SIDE = 128;
const FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';

/** Where each vendor's pictures differ from the bundled ones. */
const VENDORS: Record<"apple" | "microsoft" | "google", Poses> = {
    // Not seen on a device.
    apple: {
        "🔫": { centre: [0.72, 0.42] },
        "👟": { rotation: -15 },
        "👞": { centre: [0.5, 0.5] },
    },
    // Not seen on a device. Windows 11 draws the same Fluent designs as the bundled set.
    microsoft: { "👞": { centre: [0.5, 0.5] } },
    // Seen in Noto Color Emoji on Linux.
    google: {
        "🐤": { centre: [0.5, 0.55] },
        "🔫": { centre: [0.72, 0.42] },
        "🧢": { centre: [0.55, 0.62] },
        "👟": { rotation: -18 },
        "👞": { rotation: -12, centre: [0.5, 0.5] },
    },
};

const agent = navigator.userAgent;
const vendor = /Macintosh|iPhone|iPad/.test(agent) ? "apple" : /Windows/.test(agent) ? "microsoft" : "google";

/** The bounds of what was drawn, or nothing if it is all black: a monochrome glyph, or the missing-glyph box. */
function colouredBox({ data, width }: ImageData): [x: number, y: number, width: number, height: number] | undefined {
    let [left, top, right, bottom, isColoured] = [width, width, 0, 0, false];
    for (let index = 0; index < data.length; index += 4) {
        if ((data[index + 3] ?? 0) < 32) continue;
        const [x, y] = [(index / 4) % width, Math.floor(index / 4 / width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
        isColoured ||= (data[index] ?? 0) > 24 || (data[index + 2] ?? 0) > 24;
    }
    return isColoured ? [left, top, right - left + 1, bottom - top + 1] : undefined;
}

/** Fonts place their glyphs differently, so each is centred by its visible pixels. */
function paint(emoji: string): HTMLCanvasElement | undefined {
    const sheet = Object.assign(document.createElement("canvas"), { width: 2 * GLYPH, height: 2 * GLYPH });
    const pen = sheet.getContext("2d", { willReadFrequently: true });
    if (!pen) return undefined;
    Object.assign(pen, { font: `${GLYPH}px ${FONTS}`, textAlign: "center", textBaseline: "middle", fillStyle: "#000" });
    pen.fillText(emoji, GLYPH, GLYPH);
    const box = colouredBox(pen.getImageData(0, 0, sheet.width, sheet.height));
    if (!box) return undefined;
    const scale = (SIDE * 0.92) / Math.max(box[2], box[3]);
    const [width, height] = [box[2] * scale, box[3] * scale];
    return bitmap(SIDE, SIDE, (out) =>
        out.drawImage(sheet, ...box, (SIDE - width) / 2, (SIDE - height) / 2, width, height),
    );
}

export const SYSTEM = paintedLook("system", paint, (emoji) => poseOf(emoji, VENDORS[vendor]));
