import { flourish, move, shake } from "../art/motion.ts";
import type { BarView } from "../bridge/types.ts";
import { find, onChange } from "../dom.ts";

const JUMP_MS = 160;
const DANGER = 15;

/** The bar slides on the compositor. It is touched again only when it jumps or its slope changes. */
export class ProgressBar {
    private readonly root = find("[role=progressbar]");
    private readonly fill = find(".fill", this.root);
    private slide: Animation | undefined;
    private motion = { value: 0, since: 0, drainPerMs: 0 };

    /** Not an inline style: Chromium takes a change of one for an animation that the main thread must keep smooth. */
    private readonly tint = onChange((step: string) => {
        this.fill.dataset.step = step;
    });

    readonly label = onChange((value: number, isVictory: boolean) => {
        this.root.setAttribute("aria-valuenow", String(value));
        this.root.classList.toggle("danger", value <= DANGER && !isVictory);
        this.tint(isVictory ? "won" : `${Math.min(8, Math.round(value / 10))}`);
    });

    move({ value, drainPerSecond }: BarView, now: number, pace: number): void {
        const drainPerMs = (drainPerSecond * pace) / 1000;
        const shown = Math.max(0, this.motion.value - (now - this.motion.since) * this.motion.drainPerMs);
        if (drainPerMs === this.motion.drainPerMs && Math.abs(shown - value) < 0.2) return;
        this.motion = { value, since: now, drainPerMs };

        const duration = Math.max(JUMP_MS, drainPerMs > 0 ? value / drainPerMs : 0);
        const settled = Math.max(0, value - JUMP_MS * drainPerMs);
        const stops = [shown, settled, drainPerMs > 0 ? 0 : value];
        const transforms = stops.map((points) => `translateX(${Math.round(100 * points - 10_000) / 100}%)`);
        this.slide?.cancel();
        this.slide = move(this.fill, { transforms, offsets: [0, JUMP_MS / duration, 1] }, duration);
    }

    pulse(): void {
        flourish(this.root, ["scale(1.02, 1.3)", "scale(1)"], 220);
    }

    shake(): void {
        shake(this.root);
    }
}
