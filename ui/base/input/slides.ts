import type { Point } from "../bridge/types.ts";
import { pointOf } from "../fit.ts";

/** In CSS pixels. A finger that wobbles less than this as it taps has not slid. */
const SHORTEST_SLIDE = 10;

/** Cuts the way of each pointer that is down into straight slides, in the page's pixels. */
export class Slides {
    /** Where each was last reported. */
    private readonly fingers = new Map<number, Point>();

    constructor(private readonly onSlide: (from: Point, to: Point, step: PointerEvent) => void) {
        // On the window, so that a mouse which passes over a button goes on with its slide.
        addEventListener("pointermove", (event) => this.move(event));
        for (const type of ["pointerup", "pointercancel"] as const)
            addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
    }

    follow(down: PointerEvent): void {
        this.fingers.set(down.pointerId, pointOf(down));
    }

    letGo(): void {
        this.fingers.clear();
    }

    private move(event: PointerEvent): void {
        if (!this.fingers.has(event.pointerId)) return;
        if (event.buttons === 0) this.fingers.delete(event.pointerId);
        // A slow phone gets one event a frame, and a straight line between two of those would cut the corners.
        const steps = event.getCoalescedEvents?.() ?? [];
        for (const step of steps.length > 0 ? steps : [event]) {
            const [from, to] = [this.fingers.get(event.pointerId), pointOf(step)];
            if (!from || Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_SLIDE) continue;
            this.fingers.set(event.pointerId, to);
            this.onSlide(from, to, step);
        }
    }
}
