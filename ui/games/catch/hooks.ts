import type { Sprite } from "../../base/bridge/types.ts";

/** What carries `data-kind` and `data-emoji` while it can be caught. */
export interface Hooked {
    sprite: Sprite;
    element: HTMLElement;
    isCatchable: boolean;
}

/** The engine's flight clock: it read `travel` at page time `now`, and runs at `tempo`, which is 0 while paused. */
export interface Clock {
    now: number;
    travel: number;
    tempo: number;
}

/** The engine reports an event on the tick after it, which may be this much later. The hooks are no more prompt. */
const TICK_SLACK_MS = 25;

/** No style depends on these hooks, so changing them costs no frame. */
export function mark(flight: Hooked, isCatchable: boolean): void {
    if (isCatchable === flight.isCatchable) return;
    const { element, sprite } = flight;
    flight.isCatchable = isCatchable;
    if (isCatchable) {
        element.setAttribute("data-kind", sprite.kind);
        element.setAttribute("data-emoji", sprite.emoji);
    } else {
        element.removeAttribute("data-kind");
        element.removeAttribute("data-emoji");
    }
}

/** Keeps the hooks true in a crowded sky, where emoji come and go between views. */
export class HookTimer {
    private timer = 0;

    constructor(private readonly flights: ReadonlyMap<number, Hooked>) {}

    /** The hooks are true for `from` on the flight clock, and the next view comes at page time `wakeAt`. */
    follow(clock: Clock, from: number, wakeAt: number | null): void {
        this.stop();
        if (clock.tempo === 0 || wakeAt === null) return;
        let next = Infinity;
        this.flights.forEach(({ sprite: { born, duration } }) => {
            const turn = born > from ? born : born + duration;
            if (turn > from && turn < next) next = turn;
        });
        next = Math.max(next, from + TICK_SLACK_MS * clock.tempo);
        const dueAt = clock.now + (next - clock.travel) / clock.tempo;
        if (dueAt > wakeAt - TICK_SLACK_MS) return;
        const markAll = (): void => {
            this.flights.forEach((flight) => {
                const age = next - flight.sprite.born;
                mark(flight, age >= 0 && age < flight.sprite.duration);
            });
            this.follow(clock, next, wakeAt);
        };
        this.timer = setTimeout(markAll, Math.ceil(dueAt - performance.now()));
    }

    stop(): void {
        clearTimeout(this.timer);
    }
}
