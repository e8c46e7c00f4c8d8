/** In milliseconds. */
export interface Timing {
    /** From the start of a frame until the main thread had done with it. */
    work: number;
    /** From its start to that of the next. A game with no frame loop has none. */
    gap?: number;
}

/** A late frame adds 2 and a prompt one takes 1 away, so the strain grows only while over a third are late. */
const MOST_STRAIN = 24;
/** No frame is late at 40 a second or more, whatever the display could do. */
const SMOOTH_MS = 25;
/** A longer gap with little work in it is a page that was hidden or held up. */
const BREAK_MS = 100;
/** With no loop, only the answer to a press waits for the main thread, and this much of a wait is felt. */
const SLOW_ANSWER_MS = 50;
const RECENT = 8;

/** Judges from samples of its frames whether a device is keeping up. */
export class Strain {
    private strain = 0;
    private gaps: number[] = [];

    /** Returns whether the frames have now been late for too long. If so, it starts counting again. */
    isTooMuchAfter(timing: Timing): boolean {
        this.strain = Math.max(0, this.strain + (this.isLate(timing) ? 2 : -1));
        if (this.strain < MOST_STRAIN) return false;
        this.strain = 0;
        return true;
    }

    /** Slow frames that are even and mostly idle are the pace of the display or of a battery saver, and not late. */
    private isLate({ work, gap }: Timing): boolean {
        if (gap === undefined) return work > SLOW_ANSWER_MS;
        this.gaps = [gap, ...this.gaps].slice(0, RECENT);
        const isUneven = gap < BREAK_MS && gap > 1.4 * Math.min(...this.gaps);
        return gap > SMOOTH_MS && (isUneven || work > 0.75 * gap);
    }
}
