import { connect } from "#link";
import type { Link } from "./link.ts";
import type { Input, Stamped, View } from "./types.ts";

/** `at` is when it happened, on the `performance.now()` clock. */
export type Send = (input: Input, at?: number) => void;

const RETRY_MS = 100;
const CLOCK_DRIFT_MS = 2000;

/** Carries inputs to the engine and views back. Between inputs it sleeps until the time that the engine names. */
export class Bridge {
    private link: Link | undefined;
    private queue: Stamped[] = [];
    /** Native calls can complete out of order, so only one is in flight at a time. */
    private isBusy = false;
    private isWanted = false;
    private timer = 0;
    private frame = 0;
    /** Views that arrived between frames. They are drawn in the next one. */
    private readonly undrawn: View[] = [];
    private clockOffset = Infinity;

    constructor(private readonly show: (view: View) => void) {}

    async open(): Promise<void> {
        this.link = await connect(this.refresh, this.send);
        await this.update();
    }

    readonly send: Send = (input, at = performance.now()) => {
        this.queue.push({ at, input });
        void this.update();
    };

    /** While frames are running, the input goes with the next. */
    readonly post: Send = (input, at = performance.now()) => {
        this.queue.push({ at, input });
        if (!this.frame) void this.update();
    };

    /** Asks for a fresh view. */
    private readonly refresh = (): void => void this.update();

    /** Uses the frame's time stamp, not the time at which the callback runs, so that motion is even. */
    private readonly onFrame = (time: number): void => {
        this.frame = 0;
        void this.update(time);
        this.draw();
    };

    private draw(): void {
        for (const view of this.undrawn.splice(0)) this.show(view);
    }

    private async update(frameTime?: number): Promise<void> {
        this.isWanted = true;
        if (!this.link || this.isBusy) return;
        this.isBusy = true;
        let time = frameTime;
        while (this.isWanted) {
            this.isWanted = false;
            clearTimeout(this.timer);
            const inputs = [...this.clock(), ...this.queue.splice(0)];
            try {
                const answer = this.link({ now: time ?? performance.now(), inputs });
                time = undefined;
                const view = answer instanceof Promise ? await answer : answer;
                if (view.wakeAt !== null) this.sleep(view.wakeAt - performance.now());
                if (view.everyFrame) this.frame ||= requestAnimationFrame(this.onFrame);
                this.undrawn.push(view);
                if (!view.everyFrame || view === answer) this.draw();
            } catch (error) {
                console.error(error);
                // The engine refused those inputs, and the run must go on without them.
                if (inputs.length > 0) this.sleep(RETRY_MS);
            }
        }
        this.isBusy = false;
    }

    /** Sends the wall-clock time whenever it has drifted from `performance.now()`, as it does during a sleep. */
    private clock(): Stamped[] {
        const offset = Date.now() - performance.now();
        if (Math.abs(offset - this.clockOffset) < CLOCK_DRIFT_MS) return [];
        this.clockOffset = offset;
        return [
            {
                at: this.queue[0]?.at ?? performance.now(),
                input: { clock: Math.min(2 ** 32 - 1, Math.max(0, Math.floor(Date.now() / 1000))) },
            },
        ];
    }

    private sleep(ms: number): void {
        clearTimeout(this.timer);
        this.timer = setTimeout(this.refresh, Math.ceil(ms));
    }
}
