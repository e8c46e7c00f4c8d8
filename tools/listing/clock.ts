import type { Page } from "@playwright/test";

declare global {
    interface Window {
        /** Moves every animation on to the page's clock. */
        windAnimations(): void;
    }
}

/** The engine drops the time of a frame that is more than 250 ms late. */
const LONGEST_STEP_MS = 200;

/** Runs in the page. The timeline stands still, so the start times that the game sets are converted to it. */
function tieAnimationsToClock(): void {
    const real = Object.getOwnPropertyDescriptor(Animation.prototype, "startTime");
    const starts = new WeakMap<Animation, number>();
    const lead = (): number => performance.now() - Number(document.timeline.currentTime);
    Object.defineProperty(Animation.prototype, "startTime", {
        get(this: Animation): number | null {
            const time: number | null = real?.get?.call(this);
            return time === null ? null : time + lead();
        },
        set(this: Animation, time: number | null) {
            if (time !== null) starts.set(this, time);
            real?.set?.call(this, time === null ? null : time - lead());
        },
    });
    const seen = new WeakMap<Animation, number>();
    window.windAnimations = () => {
        const now = performance.now();
        for (const one of document.getAnimations()) {
            const [start, last] = [starts.get(one), seen.get(one) ?? now];
            seen.set(one, now);
            if (one.playState !== "running") continue;
            if (start === undefined) one.currentTime = Number(one.currentTime) + (now - last) * one.playbackRate;
            else one.startTime = start;
        }
    };
}

/** The page's time, which moves only when told to. A slow machine therefore plays as well as a fast one. */
export class Clock {
    /** Milliseconds since `stop`. */
    now = 0;
    private watcher?: { every: number; due: number; look: () => Promise<void> };

    private constructor(private readonly page: Page) {}

    /** Call it before the page opens. Time runs as usual until `stop`. */
    static async install(page: Page): Promise<Clock> {
        await page.addInitScript(tieAnimationsToClock);
        await page.clock.install({ time: 0 });
        return new Clock(page);
    }

    async stop(): Promise<void> {
        const session = await this.page.context().newCDPSession(this.page);
        await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
        await this.page.clock.pauseAt(600_000);
    }

    /** From now on, calls `look` at this interval of the page's time. */
    watch(every: number, look: () => Promise<void>): void {
        this.watcher = { every, due: this.now + every, look };
    }

    async pass(ms: number): Promise<void> {
        const { page, watcher } = this;
        for (const end = this.now + ms; this.now < end; ) {
            const next = Math.min(end, this.now + LONGEST_STEP_MS, Math.round(watcher?.due ?? end));
            await page.clock.fastForward(next - this.now);
            await page.evaluate(() => window.windAnimations());
            this.now = next;
            if (!watcher || next < Math.round(watcher.due)) continue;
            watcher.due += watcher.every;
            await watcher.look();
        }
    }
}
