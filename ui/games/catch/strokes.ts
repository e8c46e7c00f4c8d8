import type { Send } from "../../base/bridge/bridge.ts";
import type { Field, Point } from "../../base/bridge/types.ts";
import { find } from "../../base/dom.ts";
import { boxOf, pointOf } from "../../base/fit.ts";
import { Streak } from "./streak.ts";

/** In CSS pixels. A finger that wobbles less than this as it taps has not slid. */
const SHORTEST_SLIDE = 10;

/** Reports each finger's slides, and draws the streak behind it. Catch's own component reports the press. */
export class Strokes {
    private readonly streak = new Streak();
    readonly root = this.streak.root;
    /** Where each pointer that is down was last reported, in the page's pixels. */
    private readonly fingers = new Map<number, Point>();
    /** Only during play. */
    private field: Field | undefined;
    private box = new DOMRect();

    constructor(private readonly send: Send) {
        find("#catch").addEventListener("pointerdown", (event) => {
            if (event.button === 0 && this.field) this.fingers.set(event.pointerId, pointOf(event));
        });
        // On the window, so that a mouse which passes over a button goes on with its slide.
        addEventListener("pointermove", (event) => this.move(event));
        for (const type of ["pointerup", "pointercancel"] as const) {
            addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
        }
        const measure = (): void => {
            this.box = boxOf(find("#field"));
        };
        for (const element of [find("#room"), find("#field")]) new ResizeObserver(measure).observe(element);
    }

    update(field: Field | undefined): void {
        if (!field && this.field) {
            this.fingers.clear();
            this.streak.clear();
        }
        this.field = field;
    }

    private move(event: PointerEvent): void {
        if (!this.fingers.has(event.pointerId)) return;
        if (event.buttons === 0) this.fingers.delete(event.pointerId);
        // A slow phone gets one event a frame, and a straight line between two of those would cut the corners.
        const steps = event.getCoalescedEvents?.() ?? [];
        for (const step of steps.length > 0 ? steps : [event]) {
            const [from, to] = [this.fingers.get(event.pointerId), pointOf(step)];
            if (!from || !this.field || Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_SLIDE) continue;
            this.fingers.set(event.pointerId, to);
            this.streak.draw(from, to);
            const slide = { from: this.inField(from, this.field), to: this.inField(to, this.field) };
            this.send({ control: { slide } }, step.timeStamp);
        }
    }

    private inField({ x, y }: Point, field: Field): [number, number] {
        const scale = this.box.width / field.width;
        return [(x - this.box.left) / scale, (y - this.box.top) / scale];
    }
}
