import { create } from "../dom.ts";
import { latePicture, picture } from "./pictures.ts";

/**
 * An emoji, or with none a shape that its class draws. `x` is from the middle and `y` from the top, and with `size` they
 * are in percent of the diorama's height.
 */
export type Piece = [emoji: string, x: number, y: number, size: number, className?: string];

/** A still life that is as high as its parent, and centred in it. */
export function diorama(pieces: Piece[], isUrgent = false): HTMLElement {
    const elements = pieces.map(([emoji, x, y, size, className = ""], index) => {
        const element = create("i", className, ...(emoji ? [(isUrgent ? picture : latePicture)(emoji)] : []));
        element.style.cssText = `--x:${x};--y:${y};--size:${size};--index:${index}`;
        return element;
    });
    return create("span", "diorama", ...elements);
}
