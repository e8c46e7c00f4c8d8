import { type Look, sprite } from "../../base/art/look.ts";
import { template } from "../../base/art/pictures.ts";

/**
 * Elements that have left the page, by their kind. A new image costs twice as much, as its long address must be read.
 * Catch's script runs too seldom to stay in the processor's caches, so every call that is saved counts.
 */
const spares = new WeakMap<object, Element[]>();
const kinds = new WeakMap<Element, object>();

/** A spare element of this kind, as it was left, or else a new one. */
export function reuse<E extends Element>(kind: object, make: () => E): E {
    const element = (spares.get(kind)?.pop() as E | undefined) ?? make();
    kinds.set(element, kind);
    return element;
}

export function reuseSprite(emoji: string, look: Look, className = "emoji"): HTMLImageElement {
    const image = reuse(look.source(emoji) ?? template(emoji), () => sprite(emoji, look));
    image.className = className;
    return image;
}

/** Call it once the element has left the page. One that `reuse` did not give out is not kept. */
export function keepSpare(element: Element): void {
    const kind = kinds.get(element);
    if (!kind) return;
    kinds.delete(element);
    if (spares.has(kind)) spares.get(kind)?.push(element);
    else spares.set(kind, [element]);
}
