import { type Look, sprite } from "../../base/art/look.ts";
import { EASE_OUT, HOLD_MS, isMotionReduced, play } from "../../base/art/motion.ts";
import { mainColour } from "../../base/art/pictures.ts";
import type { Point, Sprite } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";

/** Beyond this many at once, as when dynamite clears a crowded sky, bursts lose their particles. */
const MOST_SPRAYS = 14;
/** The radius, in field units, of a burst whose emoji had already left the screen. */
const USUAL_RADIUS = 250;

/** What a burst is made of. */
type Hit = Pick<Sprite, "emoji" | "radius"> & Partial<Pick<Sprite, "worth" | "kind">>;

/** What a press leaves behind: the pieces of an emoji, a splash and floating points. Sizes are in `em`. */
export class Bursts {
    scale = 1;
    fieldWidth = 0;
    private readonly shown = new Map<HTMLElement, { fadedAt: number; animations: Animation[] }>();

    constructor(
        private readonly layer: HTMLElement,
        private readonly look: () => Look,
    ) {}

    /** A catch: the emoji falls apart in a splash of its own juice. */
    slice(at: Point, flight: Hit | undefined): void {
        const burst = this.open(at, flight, flight && mainColour(flight.emoji));
        if (!burst) return;
        const tilt = Math.random() * 50 - 25;
        const half = (side: number): Animation => {
            const piece = create("i", side < 0 ? "half" : "half right", sprite(flight?.emoji ?? "✨", this.look()));
            const pose = (out: number, drop: number, turn: number, size: number): string =>
                `translate(${side * out}em,${drop}em) rotate(${tilt + side * turn}deg) scale(${size})`;
            const keyframes = [
                { transform: pose(0, 0, 0, 1.45), easing: EASE_OUT },
                { transform: pose(1, -0.5, 35, 1.35), offset: 0.35, easing: "ease-in" },
                { transform: pose(1.6, 1.3, 100, 1.1), offset: 0.85 },
                { transform: pose(1.7, 2.1, 115, 0) },
            ];
            return play(burst.appendChild(piece), keyframes, 560);
        };
        const splash = this.splash(burst);
        this.keep(burst, half(-1), half(1), splash);
    }

    /** Anything else that is hit swells and vanishes. */
    pop(at: Point, flight: Hit | undefined, colour: string): void {
        const burst = this.open(at, flight, colour);
        if (!burst) return;
        const squash = [
            { transform: "scale(1.45, 0.7)", easing: "ease-out" },
            { transform: "scale(0.9, 1.35)", easing: "ease-out", offset: 0.35 },
            { transform: "scale(0)" },
        ];
        this.keep(burst, this.splash(burst), play(this.addEmoji(burst, flight), squash, 240));
    }

    /** `style` is how much it matters: a worth, or `loss`. */
    float(at: Point, text: string, style: string): void {
        const margin = 90 * text.length;
        const inside = { x: Math.max(margin, Math.min(this.fieldWidth - margin, at.x)), y: Math.max(at.y, 450) };
        const points = this.place(`points ${style}`, inside, USUAL_RADIUS);
        points.append(create("span", "outlined", text));
        const rise = ["translateY(-1.2em) scale(0.4)", "translateY(-2em) scale(1.2)", "translateY(-2.6em) scale(1)"];
        const keyframes = [0, 0.18, 0.75, 1].map((offset, index) => ({
            offset,
            opacity: offset < 1 ? 1 : 0,
            transform: rise[isMotionReduced() ? 1 : Math.min(index, 2)],
        }));
        this.keep(points, play(points, keyframes, 850));
    }

    ripple(at: Point): void {
        const ripple = this.place("ripple", at, USUAL_RADIUS);
        const from = { transform: isMotionReduced() ? "scale(1)" : "scale(0.3)", opacity: 0.9, easing: "ease-out" };
        this.keep(ripple, play(ripple, [from, { transform: "scale(1)", opacity: 0 }], 320));
    }

    /** Returns nothing if the emoji only fades, which it does with less motion and in a crowd. */
    private open(at: Point, flight: Hit | undefined, colour = "#fff"): HTMLElement | undefined {
        const burst = this.place(`burst ${flight?.worth ?? flight?.kind ?? ""}`, at, flight?.radius ?? USUAL_RADIUS);
        burst.style.color = colour;
        if (!isMotionReduced() && this.shown.size <= MOST_SPRAYS) return burst;
        this.keep(burst, play(this.addEmoji(burst, flight), [{ opacity: 1 }, { opacity: 0 }], 250));
        return undefined;
    }

    private addEmoji(burst: HTMLElement, flight: Hit | undefined): HTMLElement {
        return burst.appendChild(create("i", "", sprite(flight?.emoji ?? "✨", this.look())));
    }

    /** One element draws the flash and all the drops, because each animation costs something in every frame. */
    private splash(burst: HTMLElement): Animation {
        // Mirrored, because what is turned is slow to draw without a graphics card.
        const mirror = `scale(${Math.random() < 0.5 ? 1 : -1},${Math.random() < 0.5 ? 1 : -1})`;
        const pose = (drop: number, size: number): string => `translateY(${drop}em) ${mirror} scale(${size})`;
        const keyframes = [
            { transform: pose(0, 0.3), opacity: 1, easing: EASE_OUT },
            { transform: pose(0, 0.95), opacity: 1, offset: 0.4, easing: "ease-out" },
            { transform: pose(0.3, 1.1), opacity: 0 },
        ];
        return play(burst.appendChild(create("i", "splash")), keyframes, 440);
    }

    private keep(element: HTMLElement, longest: Animation, ...others: Animation[]): void {
        const fadedAt = performance.now() + Number(longest.effect?.getTiming().duration) - HOLD_MS;
        this.shown.set(element, { fadedAt, animations: [longest, ...others] });
        longest.onfinish = () => this.drop(element);
    }

    private drop(element: HTMLElement): void {
        for (const animation of this.shown.get(element)?.animations ?? []) animation.cancel();
        element.remove();
        this.shown.delete(element);
    }

    private place(className: string, at: Point, radius: number): HTMLElement {
        for (const [element, { fadedAt }] of this.shown) if (fadedAt < performance.now()) this.drop(element);
        const element = create("div", className);
        const [left, top, size] = [at.x, at.y, radius].map((units) => units * this.scale);
        element.style.cssText = `left:${left}px;top:${top}px;--radius:${size}`;
        return this.layer.appendChild(element);
    }
}
