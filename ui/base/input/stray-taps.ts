import { RHYTHM_MS } from "../bridge/types.ts";
import { create, find } from "../dom.ts";
import { pointOf } from "../fit.ts";
import { isInPlay } from "./focus.ts";

/**
 * The engine decides when a result's buttons wake. This guards them by place: while the tapping that ended a run goes
 * on, the same spot or the same key presses nothing.
 */
export class StrayTaps {
    private readonly shield = create("i", "shield");
    private last = { source: "", at: -Infinity };
    private spot = { x: 0, y: 0 };
    private timer = 0;

    constructor(private readonly onStray: () => void) {
        this.shield.hidden = true;
        find("#over").append(this.shield);
        const onPointer = (event: PointerEvent): void => {
            if (isInPlay()) this.spot = pointOf(event);
            if (isInPlay() || event.target === this.shield) this.isStray("pointer", event.timeStamp);
        };
        addEventListener("pointerdown", onPointer, true);
    }

    /** Call it as a result appears. */
    raise(): void {
        const left = this.last.at + RHYTHM_MS - performance.now();
        if (this.last.source !== "pointer" || left < 0) return;
        this.shield.style.cssText = `left:${this.spot.x}px;top:${this.spot.y}px`;
        this.hold(left);
    }

    /** Call it for every press of an action key or button. */
    isStray(source: string, at: number): boolean {
        const goesOn = source === this.last.source && at - this.last.at <= RHYTHM_MS;
        const isStray = goesOn && document.body.dataset.screen === "over";
        if (isStray || isInPlay()) this.last = { source, at };
        if (isStray && source === "pointer") this.hold(RHYTHM_MS);
        if (isStray) this.onStray();
        return isStray;
    }

    private hold(ms: number): void {
        this.shield.hidden = false;
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.shield.toggleAttribute("hidden", true), ms);
    }
}
