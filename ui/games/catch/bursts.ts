import { type Look, sprite } from "../../base/art/look.ts";
import { EASE_OUT, isHighContrast, isMotionReduced, move, play } from "../../base/art/motion.ts";
import { wornIn } from "../../base/art/worn.ts";
import type { Point, Sprite } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { Effects } from "./effects.ts";
import { reuse } from "./spares.ts";
import { brief } from "./transforms.ts";

/** Beyond this many at once, as when dynamite clears a crowded sky, bursts lose their particles. */
const MOST_SPRAYS = 14;
/** Catches that come faster than this are a slide, whose flashes would hide its rainbow. */
const SLIDE_MS = 160;
/** The radius, in field units, of a burst whose emoji had already left the screen. */
const USUAL_RADIUS = 250;
const RISE = {
    transforms: [
        "translateY(-1.2em) scale(.4)",
        "translateY(-2em) scale(1.2)",
        "translateY(-2.6em) scale(1)",
        "translateY(-2.8em) scale(0)",
    ],
    offsets: [0, 0.18, 0.85, 1],
};
/** With less motion, in its place. */
const FADE = RISE.offsets.map((offset) => ({
    offset,
    opacity: Math.ceil(1 - offset),
    transform: "translateY(-2em) scale(1.2)",
}));

/** What a burst is made of. */
type Hit = Pick<Sprite, "emoji" | "radius"> & Partial<Pick<Sprite, "worth" | "kind">>;

/** What a press leaves behind: a flash, a ripple or floating points. Sizes are in `em`. */
export class Bursts {
    scale = 1;
    fieldWidth = 0;
    private caughtAt = 0;
    private readonly effects: Effects;

    constructor(
        layer: HTMLElement,
        private readonly look: () => Look,
    ) {
        this.effects = new Effects(layer);
    }

    /** A good catch. A gold one flashes outside a crowd, and any does with a burst worn. With less motion it fades. */
    flash(at: Point, flight: Hit | undefined, isCrowded: boolean): void {
        const sinceLast = performance.now() - this.caughtAt;
        this.caughtAt += sinceLast;
        const isBright = (flight?.worth === "newest" && !isCrowded) || (sinceLast > SLIDE_MS && wornIn("burst"));
        const burst = (isBright || isMotionReduced() || isHighContrast()) && this.open(at, flight);
        if (burst) this.effects.keep(burst, this.splash(burst));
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
        this.effects.keep(burst, this.splash(burst), play(this.addEmoji(burst, flight), squash, 240));
    }

    /** `style` is how much it matters: a worth, or `loss`. */
    float(at: Point, text: string, style: string): void {
        const margin = 90 * text.length;
        const inside = { x: Math.max(margin, Math.min(this.fieldWidth - margin, at.x)), y: Math.max(at.y, 450) };
        const points = reuse(RISE, () => create("div", "", create("span", "outlined")));
        points.firstElementChild?.replaceChildren(text);
        this.place(`points ${style}`, inside, USUAL_RADIUS, points);
        this.effects.keep(points, isMotionReduced() ? play(points, FADE, 850) : move(points, RISE, 850));
    }

    ripple(at: Point): void {
        const ripple = this.place("ripple", at, USUAL_RADIUS);
        const from = { transform: isMotionReduced() ? "scale(1)" : "scale(0.3)", opacity: 0.9, easing: "ease-out" };
        this.effects.keep(ripple, play(ripple, [from, { transform: "scale(1)", opacity: 0 }], 320));
    }

    /** Returns nothing if the emoji only fades, which it does with less motion and in a crowd. */
    private open(at: Point, flight: Hit | undefined, colour = "#fff"): HTMLElement | undefined {
        const burst = this.place(`burst ${flight?.worth ?? flight?.kind ?? ""}`, at, flight?.radius ?? USUAL_RADIUS);
        burst.style.color = colour;
        if (!isMotionReduced() && this.effects.count <= MOST_SPRAYS) return burst;
        this.effects.keep(burst, play(this.addEmoji(burst, flight), [{ opacity: 1 }, { opacity: 0 }], 250));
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

    private place(className: string, at: Point, radius: number, element = create("div", "")): HTMLElement {
        const pixels = (units: number): number => brief(units * this.scale);
        element.className = className;
        element.style.cssText = `left:${pixels(at.x)}px;top:${pixels(at.y)}px;--radius:${pixels(radius)}`;
        return this.effects.add(element);
    }
}
