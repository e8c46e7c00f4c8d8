import { type Look, sprite } from "../base/art/look.ts";
import { EASE_OUT, HOLD_MS, isMotionReduced, play } from "../base/art/motion.ts";
import { mainColour } from "../base/art/pictures.ts";
import type { Point, Trajectory } from "../base/bridge/types.ts";
import { create } from "../base/dom.ts";

/** Beyond this many at once, as when dynamite clears a crowded sky, bursts lose their particles. */
const MOST_SPRAYS = 14;
/** The radius, in field units, of a burst whose emoji had already left the screen. */
const USUAL_RADIUS = 250;

/** What a press leaves behind: a squashed emoji, a spray of droplets and floating points. Sizes are in `em`. */
export class Bursts {
    scale = 1;
    fieldWidth = 0;
    private readonly shown = new Map<HTMLElement, { fadedAt: number; animations: Animation[] }>();

    constructor(
        private readonly layer: HTMLElement,
        private readonly look: () => Look,
    ) {}

    pop(at: Point, flight: Trajectory | undefined, colour = flight && mainColour(flight.emoji)): void {
        const burst = this.place("burst", at, flight?.radius ?? USUAL_RADIUS);
        burst.style.color = colour ?? "#fff";
        const emoji = burst.appendChild(create("i", "", sprite(flight?.emoji ?? "✨", this.look())));
        if (isMotionReduced() || this.shown.size > MOST_SPRAYS) {
            this.keep(burst, play(emoji, [{ opacity: 1 }, { opacity: 0 }], 250));
            return;
        }

        const squash = [
            { transform: "scale(1.45, 0.7)", easing: "ease-out" },
            { transform: "scale(0.9, 1.35)", easing: "ease-out", offset: 0.35 },
            { transform: "scale(0)" },
        ];
        // Each spray is one element that draws a whole ring of droplets.
        const turn = Math.random() * 360;
        const spray = (name: string, duration: number, fall: number): Animation => {
            const pose = (drop: number, size: number): string =>
                `translateY(${drop}em) rotate(${turn}deg) scale(${size})`;
            const keyframes = [
                { transform: pose(0, 0.3), opacity: 1, easing: EASE_OUT },
                { transform: pose(fall / 4, 0.92), opacity: 1, offset: 0.6, easing: "ease-in" },
                { transform: pose(fall, 1), opacity: 0 },
            ];
            return play(burst.appendChild(create("i", name)), keyframes, duration);
        };
        const sparks = spray("sparks", 360, 0.1);
        this.keep(burst, spray("droplets", 520, 0.7), sparks, play(emoji, squash, 240));
    }

    /** `style` is how much it matters: a worth, or `loss`. */
    float(at: Point, text: string, style: string): void {
        const margin = 90 * text.length;
        const inside = { x: Math.max(margin, Math.min(this.fieldWidth - margin, at.x)), y: Math.max(at.y, 450) };
        const points = this.place(`points ${style}`, inside, USUAL_RADIUS);
        points.append(create("span", "outlined", text));
        const rise = ["translateY(-0.6em) scale(0.5)", "translateY(-1.5em) scale(1)", "translateY(-2.1em) scale(1)"];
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
