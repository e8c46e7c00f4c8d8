import { HOLD_MS } from "../../base/art/motion.ts";

/** A layer of passing things. One that has played is removed when the next comes, in a frame that is drawn anyway. */
export class Effects {
    private readonly shown = new Map<Element, { fadedAt: number; animations: Animation[] }>();

    constructor(private readonly layer: HTMLElement) {}

    get count(): number {
        return this.shown.size;
    }

    add<E extends Element>(element: E): E {
        for (const [other, { fadedAt }] of this.shown) if (fadedAt < performance.now()) this.drop(other);
        return this.layer.appendChild(element);
    }

    /** For as long as these animations last, which `play` has started. */
    keep(element: Element, longest: Animation, ...others: Animation[]): void {
        const fadedAt = performance.now() + Number(longest.effect?.getTiming().duration) - HOLD_MS;
        this.shown.set(element, { fadedAt, animations: [longest, ...others] });
        longest.onfinish = () => this.drop(element);
    }

    drop(element: Element): void {
        for (const animation of this.shown.get(element)?.animations ?? []) animation.cancel();
        element.remove();
        this.shown.delete(element);
    }
}
