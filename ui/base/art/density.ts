import { pageScale } from "../fit.ts";
import { onCanvasRestored } from "./canvas.ts";
import { isShed } from "./shedding.ts";

/** In the page's pixels. */
export const LEAST_TEXT_PX = 11;

/** The pixels of a 4K screen. Anything larger is drawn at this resolution and stretched. */
const MOST_PIXELS = 3840 * 2160;
/** A slow device paints a moving picture with this share of its density, which is half of the pixels. */
const SOFT = 0.7;

/**
 * Calls back whenever what is painted in the element must be painted afresh. It gives the element's size in device
 * pixels, and how many of those make one of the page's. One that `maySoften` is painted with fewer of them once the
 * scenery is shed, but never with fewer than the page has.
 */
export function watchDensity(
    element: Element,
    repaint: (width: number, height: number, density: number) => void,
    maySoften = false,
): void {
    let isSoft = maySoften && isShed("scenery");
    const measure = (): void => {
        const { clientWidth, clientHeight } = element;
        if (clientWidth === 0 || clientHeight === 0) return;
        const sharp = Math.min(devicePixelRatio / pageScale(), Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
        const density = isSoft ? Math.min(sharp, Math.max(1, SOFT * sharp)) : sharp;
        repaint(Math.round(clientWidth * density), Math.round(clientHeight * density), density);
    };
    new ResizeObserver(measure).observe(element);
    if (maySoften) {
        new MutationObserver(() => {
            if (isSoft === isShed("scenery")) return;
            isSoft = !isSoft;
            measure();
        }).observe(document.documentElement, { attributeFilter: ["data-shed"] });
    }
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
