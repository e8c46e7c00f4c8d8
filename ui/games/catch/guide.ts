import { isMotionReduced } from "../../base/art/motion.ts";
import { picture } from "../../base/art/pictures.ts";
import type { Field, Point } from "../../base/bridge/types.ts";
import { create, find } from "../../base/dom.ts";
import "./guide.css";

/** The hand waits for the formation to settle, and then takes this long over it. */
const [DELAY_MS, SLIDE_MS] = [350, 1300];

/** A hand that shows how to slide. */
export class Guide {
    private readonly hand = create("i", "guide", picture("👆"));
    private tracing: Animation | undefined;

    /** An empty `way` lets the hand finish, and none takes it away. */
    update(way: Point[] | null | undefined, field: Field | undefined, pace: number): void {
        if (!way || pace === 0 || !field) this.stop();
        else if (way.length > 0 && !this.tracing && !isMotionReduced()) this.trace(way, field, pace);
    }

    private trace(way: Point[], field: Field, pace: number): void {
        const scale = find("#field").clientWidth / field.width;
        const keyframes = way.map(({ x, y }, index) => ({
            transform: `translate(${x * scale}px,${y * scale}px)`,
            opacity: index === way.length - 1 ? 0 : 1,
        }));
        find("#field").append(this.hand);
        this.tracing = this.hand.animate(keyframes, { delay: DELAY_MS / pace, duration: SLIDE_MS / pace });
        this.tracing.onfinish = () => this.stop();
    }

    private stop(): void {
        this.tracing?.cancel();
        this.tracing = undefined;
        this.hand.remove();
    }
}
