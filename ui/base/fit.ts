import type { Point } from "./bridge/types.ts";
import { create } from "./dom.ts";

/** The smallest window that the layouts are made for, in CSS pixels. */
const [SHORT_SIDE, LONG_SIDE] = [320, 480];
const SMALLEST_TEXT_REM = 0.6;

let spread = 1;
let size = { width: 0, height: 0 };

/**
 * Keeps the page's proportions in a window that is too small for it, as after a zoom, and under a browser's minimum font
 * size. The page is then laid out larger, and scaled back to the window.
 */
export function keepProportions(): void {
    const { style, classList } = document.documentElement;
    const probe = document.body.appendChild(create("i", "font-probe", "x"));
    const fit = (): void => {
        // On some phones the keyboard takes its room from the window.
        if (innerWidth === 0 || innerHeight === 0 || document.activeElement?.matches(".typed")) return;
        const rem = Math.max(15, Math.min(0.027 * innerHeight, 0.0445 * innerWidth));
        const forText = Math.max(1, probe.offsetHeight / (SMALLEST_TEXT_REM * rem));
        const [short, long] = [Math.min(innerWidth, innerHeight), Math.max(innerWidth, innerHeight)];
        spread = forText * Math.max(1, SHORT_SIDE / short, LONG_SIDE / long);
        size = { width: innerWidth * spread, height: innerHeight * spread };
        if (spread === 1 && !classList.contains("spread")) return;
        classList.toggle("spread", spread > 1);
        style.setProperty("--text-spread", String(forText));
        style.setProperty("--spread", String(spread));
    };
    fit();
    for (const type of ["resize", "focusout"]) addEventListener(type, fit);
}

/** The page's pixels in one of the window's. */
export function pageScale(): number {
    return spread;
}

/** In the page's pixels. Asking the page itself would lay it out. */
export function pageSize(): { width: number; height: number } {
    return size;
}

/** In the page's pixels. */
export function pointOf({ clientX, clientY }: MouseEvent): Point {
    return { x: clientX * spread, y: clientY * spread };
}

/** In the page's pixels. */
export function boxOf(element: Element): DOMRect {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x * spread, y * spread, width * spread, height * spread);
}
