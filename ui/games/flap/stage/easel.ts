// Without a graphics card, Chromium copies every 2D canvas of the page at each frame, changed or not. It leaves alone
// one that has been handed a finished bitmap. So there, pictures are painted on an easel that is not in the page.

import { bitmap } from "../../../base/art/canvas.ts";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const HAS_EASEL = /Chrome/.test(navigator.userAgent) && "OffscreenCanvas" in window;

/** In pixels. The collector can be left to free a smaller canvas. */
const HEAVY = 30_000;

/** A canvas to be shown in the page, which will never be painted on again. */
export function stillCanvas(
    width: number,
    height: number,
    isOpaque: boolean,
    paint: (pen: Pen) => void,
): HTMLCanvasElement {
    const finished = HAS_EASEL && paintOnEasel(width, height, paint);
    if (!finished) return bitmap(width, height, paint);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("bitmaprenderer", { alpha: !isOpaque })?.transferFromImageBitmap(finished);
    return canvas;
}

/** It fails while the graphics process is starting again. */
function paintOnEasel(width: number, height: number, paint: (pen: Pen) => void): ImageBitmap | undefined {
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    if (!pen) return undefined;
    paint(pen);
    try {
        return pen.canvas.transferToImageBitmap();
    } catch {
        return undefined;
    }
}

/** Shrinks it to one pixel, and frees the rest without waiting for the collector. That takes a few frames. */
export async function empty(canvas: HTMLCanvasElement): Promise<void> {
    const context = canvas.width * canvas.height > HEAVY && canvas.getContext("bitmaprenderer");
    Object.assign(canvas, { width: 1, height: 1 });
    if (!context) return;
    // Chromium keeps its own copy of a bitmap until the canvas has shown two others.
    for (const frames of [4, 2]) {
        context.transferFromImageBitmap(await createImageBitmap(new ImageData(1, 1)));
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }
}
