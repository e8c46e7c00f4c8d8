import { sprite as drawn, type Look } from "../../base/art/look.ts";
import { HOLD_MS, isMotionReduced } from "../../base/art/motion.ts";
import type { Point, Sky, Sprite } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";

/** How long a missed emoji takes to shrink away beyond the top of the field. */
const EXIT_MS = 260;
/** Each animation begins this long before its emoji appears, so that the compositor can show it unaided. */
const LEAD_MS = 2000;
const TILT_DEGREES = 0.055;
const MOST_TILT_DEGREES = 24;
/** Any more than this, as from a 📦, keep one tilt all the way. Without a graphics card, turning doubles their cost. */
const MOST_SWAYING = 45;

export interface Flight {
    sprite: Sprite;
    element: HTMLElement;
    animation: Animation;
    isCatchable: boolean;
}

/** The engine's flight clock: it read `travel` at page time `now`, and runs at `tempo`, which is 0 while paused. */
interface Clock {
    now: number;
    travel: number;
    tempo: number;
}

/** The emoji in the air. Each is one animation, pinned to the engine's clock and run by the compositor. */
export class Flights {
    private readonly flights = new Map<number, Flight>();
    /** Those that have reached the top. They shrink on their own, and are cleared away later. */
    private readonly spent = new Set<Flight>();
    private clock: Clock = { now: 0, travel: 0, tempo: 0 };
    private scale = 1;

    constructor(
        private readonly field: HTMLElement,
        private readonly look: () => Look,
    ) {}

    get(id: number): Flight | undefined {
        return this.flights.get(id);
    }

    /** `scale` is in CSS pixels per field unit. */
    rescale(scale: number): void {
        if (scale === this.scale) return;
        this.scale = scale;
        for (const { sprite, isCatchable } of [...this.flights.values()]) mark(this.launch(sprite), isCatchable);
    }

    update(sky: Sky, now: number, pace: number): void {
        const tempo = sky.tempo * pace;
        const expected = this.clock.travel + (now - this.clock.now) * this.clock.tempo;
        if (tempo !== this.clock.tempo || Math.abs(expected - sky.travel) > 1) {
            this.clock = { now, travel: sky.travel, tempo };
            for (const flight of this.flights.values()) this.pin(flight);
        }
        for (const sprite of sky.launched) if (!this.restyle(sprite)) this.launch(sprite);

        const [flying, coming] = [new Set(sky.flying), new Set(sky.coming)];
        for (const [id, flight] of this.flights) {
            if (flying.has(id) || coming.has(id)) mark(flight, flying.has(id));
            else this.release(flight, sky.travel);
        }
        if (sky.launched.length === 0) return;
        for (const flight of this.spent) {
            if (sky.travel > flight.sprite.born + flight.sprite.duration + EXIT_MS) this.discard(flight);
        }
    }

    remove(id: number): void {
        const flight = this.flights.get(id);
        if (flight) this.discard(flight);
        this.flights.delete(id);
    }

    clear(): void {
        for (const id of this.flights.keys()) this.remove(id);
    }

    /** A new level changes what every emoji is worth, and leaves their flights as they are. */
    private restyle(sprite: Sprite): boolean {
        const flight = this.flights.get(sprite.id);
        const course = (one: Sprite): string => JSON.stringify({ ...one, worth: null, guise: null });
        if (!flight || course(flight.sprite) !== course(sprite)) return false;
        dress(flight.element, sprite);
        flight.sprite = sprite;
        return true;
    }

    private launch(sprite: Sprite): Flight {
        const { id, emoji, layer, radius } = sprite;
        this.remove(id);
        const element = create("div", "", drawn(emoji, this.look()));
        dress(element, sprite);
        const isSwaying = this.flights.size < MOST_SWAYING;
        const tilt = isSwaying ? "" : `--tilt:${tiltAt(sprite, 1)}deg`;
        element.style.cssText = `--radius:${radius * this.scale};z-index:${layer};${tilt}`;
        this.field.append(element);

        const keyframes = this.keyframes(sprite, isSwaying);
        const animation = element.animate(keyframes, { duration: span(sprite), fill: "both" });
        const flight = { sprite, element, animation, isCatchable: false };
        this.flights.set(id, flight);
        this.pin(flight);
        return flight;
    }

    private pin({ sprite, animation }: Flight): void {
        const { now, travel, tempo } = this.clock;
        const elapsed = LEAD_MS + travel - sprite.born;
        if (tempo === 0) {
            animation.pause();
            animation.currentTime = elapsed;
        } else {
            if (animation.playbackRate !== tempo) animation.playbackRate = tempo;
            animation.startTime = now - elapsed / tempo;
        }
    }

    private release(flight: Flight, travel: number): void {
        const { id, born, duration } = flight.sprite;
        if (this.clock.tempo === 0 || travel < born + duration) {
            this.remove(id);
            return;
        }
        this.flights.delete(id);
        this.spent.add(flight);
        mark(flight, false);
        flight.animation.onfinish = () => this.discard(flight);
    }

    private discard(flight: Flight): void {
        flight.animation.cancel();
        flight.element.remove();
        this.spent.delete(flight);
    }

    private keyframes(sprite: Sprite, isSwaying: boolean): Keyframe[] {
        const { path, duration, swell } = sprite;
        const legMs = duration / (path.length - 1);
        const [start = { x: 0, y: 0 }] = path;
        const [beforeEnd = start, end = start] = path.slice(-2);
        // Nothing fades, because a second animated property would double what each emoji costs in every frame.
        const pose = (ms: number, { x, y }: Point, size: number, degrees = 0): Keyframe => ({
            offset: (LEAD_MS + ms) / span(sprite),
            transform: `translate(${x * this.scale}px,${y * this.scale}px) rotate(${degrees}deg) scale(${size})`,
        });
        const between = (from: Point, to: Point, share: number): Point => ({
            x: from.x + (to.x - from.x) * share,
            y: from.y + (to.y - from.y) * share,
        });
        const lean = (index: number): number => (isSwaying ? tiltAt(sprite, index) : 0);
        const flown = path.map((point, index) =>
            pose(index * legMs, point, index * legMs < swell ? 0.5 + (index * legMs) / swell / 2 : 1, lean(index)),
        );
        const leg = Math.floor(swell / legMs);
        flown.splice(leg + 1, 0, pose(swell, between(path[leg] ?? end, path[leg + 1] ?? end, swell / legMs - leg), 1));
        const gone = { x: end.x, y: between(beforeEnd, end, 1 + EXIT_MS / legMs).y };
        return [
            pose(-LEAD_MS, start, 0),
            pose(-1, start, 0),
            ...flown,
            pose(duration + EXIT_MS, gone, 0),
            { ...pose(0, gone, 0), offset: 1 },
        ];
    }
}

/** In degrees. Each leans the way that it is about to drift. */
function tiltAt({ path }: Sprite, waypoint: number): number {
    const [from, to] = [path[waypoint - 1], path[waypoint + 1] ?? path[waypoint]];
    if (!from || !to || isMotionReduced()) return 0;
    return Math.max(-MOST_TILT_DEGREES, Math.min(MOST_TILT_DEGREES, (to.x - from.x) * TILT_DEGREES));
}

function dress(element: HTMLElement, sprite: Sprite): void {
    element.className = `flight badge ${sprite.worth ?? sprite.kind}`;
    if (sprite.guise) element.dataset.guise = sprite.guise;
    element.classList.toggle("glows", sprite.glows);
}

function span({ duration }: Sprite): number {
    return LEAD_MS + duration + EXIT_MS + HOLD_MS;
}

/** No style depends on these hooks, so changing them costs no frame. */
function mark(flight: Flight, isCatchable: boolean): void {
    if (isCatchable === flight.isCatchable) return;
    flight.isCatchable = isCatchable;
    for (const name of ["kind", "emoji"] as const) {
        if (isCatchable) flight.element.dataset[name] = flight.sprite[name];
        else delete flight.element.dataset[name];
    }
}
