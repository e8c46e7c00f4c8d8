import { pageScale } from "../fit.ts";
import { onCanvasRestored } from "./canvas.ts";

/** In the page's pixels. */
export const LEAST_TEXT_PX = 11;

/** The pixels of a 4K screen. Anything larger is drawn at this resolution and stretched. */
const MOST_PIXELS = 3840 * 2160;

/**
 * Calls back whenever what is painted in the element must be painted afresh. It gives the element's size in device
 * pixels, and how many of those make one of the page's.
 */
export function watchDensity(
    element: Element,
    repaint: (width: number, height: number, density: number) => void,
): void {
    const measure = (): void => {
        const { clientWidth, clientHeight } = element;
        if (clientWidth === 0 || clientHeight === 0) return;
        const density = Math.min(devicePixelRatio / pageScale(), Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
        repaint(Math.round(clientWidth * density), Math.round(clientHeight * density), density);
    };
    new ResizeObserver(measure).observe(element);
    // After the looks that it draws from have forgotten theirs.
    onCanvasRestored(() => queueMicrotask(measure));
    // Moving to a denser screen changes no CSS size.
    const watchScreen = (): void => {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
            "change",
            () => {
                measure();
                watchScreen();
            },
            { once: true },
        );
    };
    watchScreen();
}
