import { create } from "../dom.ts";

/** A bar that is filled to `share`, from 0 to 1. It grows from `from` when it appears. */
export function meter(share: number, from = share): HTMLElement {
    const element = create("i", "meter", create("i", ""));
    element.style.cssText = `--share:${share};--from:${from}`;
    return element;
}
