import { isHolding } from "../../base/art/motion.ts";
import { keepSpare } from "./spares.ts";

/** A layer of passing things. One that has played is removed when the next comes, in a frame that is drawn anyway. */
export class Effects {
    private readonly shown = new Map<Element, Animation[]>();

    constructor(private readonly layer: HTMLElement) {}

    get count(): number {
        return this.shown.size;
    }

    add<E extends Element>(element: E): E {
        this.shown.forEach((animations, other) => {
            if (animations.every(isHolding)) this.drop(other);
        });
        return this.layer.appendChild(element);
    }

    /** For as long as these animations last, which `play` or `move` has started. */
    keep(element: Element, longest: Animation, ...others: Animation[]): void {
        this.shown.set(element, [longest, ...others]);
        // By then the element may be showing something else.
        longest.onfinish = () => this.shown.get(element)?.every(isHolding) && this.drop(element);
    }

    drop(element: Element): void {
        for (const animation of this.shown.get(element) ?? []) animation.cancel();
        element.remove();
        this.shown.delete(element);
        keepSpare(element);
    }
}
