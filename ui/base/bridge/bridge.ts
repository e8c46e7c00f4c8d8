import { connect } from "#link";
import type { Link } from "./link.ts";
import { type FileKind, type Input, LARGEST_FILE, type Reply, type Stamped } from "./types.ts";

/** `at` is when it happened, on the `performance.now()` clock. */
export type Send = (input: Input, at?: number) => void;

export type SendFile = (kind: FileKind, file: Blob) => Promise<void>;

export type LoadMode = NonNullable<Link["loadMode"]>;

const RETRY_MS = 100;
const CLOCK_DRIFT_MS = 2000;

/** Carries inputs to the engine and its replies back. Between inputs it sleeps until the time that the engine names. */
export class Bridge {
    private link: Link | undefined;
    private queue: Stamped[] = [];
    /** Native calls can complete out of order, so only one is in flight at a time. */
    private isBusy = false;
    private isWanted = false;
    private timer = 0;
    private frame = 0;
    /** Replies that arrived between frames. They are drawn in the next one. */
    private readonly undrawn: Reply[] = [];
    private now = (): number => Date.now();
    private clockOffset = Infinity;
    private timeZone: number | undefined;
    /** Chromium takes a picture that is set on a closing page for a beacon, which a CSP refuses with an error. */
    private isClosing = false;

    constructor(private readonly show: (reply: Reply) => void) {
        addEventListener("pagehide", () => {
            this.isClosing = true;
        });
        addEventListener("pageshow", () => {
            this.isClosing = false;
            this.draw();
        });
    }

    /** The first view waits for `needed` too. */
    async open(needed: unknown, isLinked: boolean): Promise<void> {
        [this.link] = await Promise.all([connect(this.refresh, this.send, isLinked), needed]);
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

    /** One that is over the limit is not read. One that cannot be read counts as empty. */
    readonly sendFile: SendFile = async (kind, file) => {
        if (file.size > LARGEST_FILE) return this.send("fileTooLarge");
        const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
        await this.link?.giveFile(kind, new Uint8Array(bytes));
        this.refresh();
    };

    readonly setClock = (now: () => number): void => {
        this.now = now;
        this.refresh();
    };

    readonly loadMode: LoadMode = (key) => this.link?.loadMode?.(key);

    /** Asks for a fresh view. */
    private readonly refresh = (): void => void this.update();

    /** Uses the frame's time stamp, not the time at which the callback runs, so that motion is even. */
    private readonly onFrame = (time: number): void => {
        this.frame = 0;
        void this.update(time);
        this.draw();
    };

    private draw(): void {
        if (this.isClosing) return;
        for (const reply of this.undrawn.splice(0)) this.show(reply);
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
                const answer = this.link.update({ now: time ?? performance.now(), inputs });
                time = undefined;
                const reply = answer instanceof Promise ? await answer : answer;
                const { view } = reply;
                if (view.wakeAt !== null) this.sleep(view.wakeAt - performance.now());
                if (view.everyFrame) this.frame ||= requestAnimationFrame(this.onFrame);
                this.undrawn.push(reply);
                if (!view.everyFrame || reply === answer) this.draw();
            } catch (error) {
                console.error(error);
                // The engine refused those inputs, and the run must go on without them.
                if (inputs.length > 0) this.sleep(RETRY_MS);
            }
        }
        this.isBusy = false;
    }

    /** Sends the time zone when it changes, and the wall-clock time when it drifts, as it does during a sleep. */
    private clock(): Stamped[] {
        const inputs: Input[] = [];
        const [offset, timeZone] = [this.now() - performance.now(), -Math.round(new Date().getTimezoneOffset()) || 0];
        if (timeZone !== this.timeZone) inputs.push({ timeZone });
        this.timeZone = timeZone;
        if (Math.abs(offset - this.clockOffset) >= CLOCK_DRIFT_MS) {
            this.clockOffset = offset;
            inputs.push({ clock: Math.min(2 ** 32 - 1, Math.max(0, Math.floor(this.now() / 1000))) });
        }
        return inputs.map((input) => ({ at: this.queue[0]?.at ?? performance.now(), input }));
    }

    private sleep(ms: number): void {
        clearTimeout(this.timer);
        this.timer = setTimeout(this.refresh, Math.ceil(ms));
    }
}
