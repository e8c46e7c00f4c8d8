import { addPictures, drawingOf, template } from "./pictures.ts";

/**
 * Nearly every bundled picture is only filled paths. A canvas can draw those itself, at once, whereas an SVG image is a
 * whole document that takes a slow phone 4 ms to load.
 */
const ONLY_FILLS = /^(<\/?g( fill='[^']*')?>|<path( (d|fill|fill-rule|clip-rule)='[^']*')+\/>)*$/;

/** A canvas can draw the pack's pictures once this has resolved. */
export async function preparePictures(pack: Record<string, string>): Promise<void> {
    addPictures(pack);
    const others = Object.keys(pack).filter((emoji) => !ONLY_FILLS.test(drawingOf(emoji)));
    await Promise.all(others.map((emoji) => template(emoji).decode()));
}

/** Paints the bundled picture over a square with this side, from the origin. */
export function tracePicture(pen: CanvasRenderingContext2D, emoji: string, side: number): void {
    if (!ONLY_FILLS.test(drawingOf(emoji))) {
        pen.drawImage(template(emoji), 0, 0, side, side);
        return;
    }
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.innerHTML = drawingOf(emoji);
    pen.save();
    pen.scale(side / 32, side / 32);
    for (const path of svg.querySelectorAll("path")) {
        const fill = path.closest("[fill]")?.getAttribute("fill") ?? "#000";
        if (fill === "none") continue;
        pen.fillStyle = fill;
        pen.fill(new Path2D(path.getAttribute("d") ?? ""), path.matches("[fill-rule=evenodd]") ? "evenodd" : "nonzero");
    }
    pen.restore();
}
