/**
 * Runs in the page. The pixels of a game's picture, which is one canvas or a stage of many that lie over each other.
 * They are copied, because reading a game's own canvas again and again would move it off the GPU.
 */
export function readPixels(selector) {
    const surface = document.querySelector(`${selector} .surface`);
    const [width, height] = [surface.clientWidth, surface.clientHeight].map((side) => side * devicePixelRatio);
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const parts = surface.matches("canvas") ? [surface] : [...surface.children];
    for (const { style, firstChild } of parts.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
        const canvas = firstChild ?? surface;
        pen.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(new DOMMatrix(style.transform)));
        pen.globalAlpha = Number(style.opacity || 1);
        pen.drawImage(canvas, 0, 0, canvas.clientWidth, canvas.clientHeight);
    }
    return pen.getImageData(0, 0, width, height);
}

/** An expression for `evaluate`, which gives what `look` makes of those pixels and of `detail`. */
export function lookAt(selector, look, detail) {
    return `(${look})((${readPixels})("${selector}"), ${JSON.stringify(detail)})`;
}

/** A `look` that tells a painted picture from an empty one. */
export const countColours = ({ data }) => new Set(new Uint32Array(data.buffer)).size;

/**
 * How far a colour of World's may differ between two paintings of one scene, out of 255. Smoothed edges depend a little
 * on which sprites were cached, and on where the ground's strips met. A shadow differs from the grass by more.
 */
export const EDGE_NOISE = 24;

/** Remembers a game's picture. The function that it gives counts the values that have since changed by over `noise`. */
export async function rememberPicture(page, selector, noise) {
    const remember = ({ data }) => {
        window.remembered = data;
        return data.some(Boolean);
    };
    if (!(await page.evaluate(lookAt(selector, remember)))) throw new Error(`${selector} has no picture`);
    const count = ({ data }, noise) => data.filter((value, at) => Math.abs(value - remembered[at]) > noise).length;
    return () => page.evaluate(lookAt(selector, count, noise));
}

/** Runs in the page. Wipes a canvas, and has the page paint it afresh. */
export function loseContext(canvas) {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
}
