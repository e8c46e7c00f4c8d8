// Without a graphics card, Chromium copies every 2D canvas of the page at each frame, changed or not. It leaves alone
// one that has been handed a finished bitmap. So there, pictures are painted on an easel that is not in the page.

import { bitmap } from "../../../base/art/canvas.ts";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const easel = /Chrome/.test(navigator.userAgent) ? new OffscreenCanvas(1, 1).getContext("2d") : null;

/** In pixels. The collector can be left to free a smaller canvas. */
const HEAVY = 30_000;

/** A canvas to be shown in the page, which will never be painted on again. */
export function stillCanvas(
    width: number,
    height: number,
    isOpaque: boolean,
    paint: (pen: Pen) => void,
): HTMLCanvasElement {
    if (!easel) return bitmap(width, height, paint);
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("bitmaprenderer", { alpha: !isOpaque });
    for (const one of [canvas, easel.canvas]) Object.assign(one, { width, height });
    paint(easel);
    context?.transferFromImageBitmap(easel.canvas.transferToImageBitmap());
    return canvas;
}

/** Shrinks it to one pixel, and frees the rest without waiting for the collector. That takes a few frames. */
export async function empty(canvas: HTMLCanvasElement): Promise<void> {
    const context = canvas.width * canvas.height > HEAVY && canvas.getContext("bitmaprenderer");
    Object.assign(canvas, { width: 1, height: 1 });
    if (!easel || !context) return;
    // Chromium keeps its own copy of a bitmap until the canvas has shown two others.
    for (const frames of [4, 2]) {
        Object.assign(easel.canvas, { width: 1, height: 1 });
        context.transferFromImageBitmap(easel.canvas.transferToImageBitmap());
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }
}
