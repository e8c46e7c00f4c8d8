/**
 * WebKitGTK 2.50 crashes in Skia's GPU resource cache after some seconds of many sprites on an accelerated canvas.
 * `willReadFrequently` keeps the canvas on the CPU.
 */
const IS_WEBKIT_GTK = /Linux.*AppleWebKit/.test(navigator.userAgent) && !/Chrome|Android/.test(navigator.userAgent);
const CONTEXT: CanvasRenderingContext2DSettings = { willReadFrequently: IS_WEBKIT_GTK };

const whenRestored: (() => void)[] = [];
let restoring = 0;

/** A phone that is short of memory wipes its canvases. The listener must forget what it painted, and paint again. */
export function onCanvasRestored(listener: () => void): void {
    whenRestored.push(listener);
}

/** An empty canvas, by its context. One with no `alpha` is quicker to copy. */
export function newPen(width = 1, height = 1, alpha = true): CanvasRenderingContext2D {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height))];
    // Each canvas comes back by itself, and one is painted from another, so this waits for the last.
    canvas.addEventListener("contextrestored", () => {
        clearTimeout(restoring);
        restoring = setTimeout(() => {
            for (const listener of whenRestored) listener();
        });
    });
    const pen = canvas.getContext("2d", { ...CONTEXT, alpha });
    if (!pen) throw new Error("this browser has no 2D canvas");
    return pen;
}

/** A canvas of this size in device pixels, painted once. */
export function bitmap(
    width: number,
    height: number,
    paint: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
    const pen = newPen(width, height);
    paint(pen);
    return pen.canvas;
}
