import type { Look } from "../../base/art/look.ts";
import { isMotionReduced } from "../../base/art/motion.ts";
import { isShed } from "../../base/art/shedding.ts";
import type { Sky, Sprite, View } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { course, EXIT_MS, LEAD_MS, span, tiltAt } from "./course.ts";
import { type Clock, type Hooked, HookTimer, mark } from "./hooks.ts";
import { keepSpare, reuseSprite } from "./spares.ts";
import { brief } from "./transforms.ts";

const PACKED = 45;

type Traffic = Pick<Sky, "travel" | "tempo" | "flying" | "coming" | "launched">;

export interface Flight extends Hooked {
    image: HTMLImageElement;
    animation: Animation;
    grade: string;
}

/** The emoji in the air. Each is one animation, pinned to the engine's clock and run by the compositor. */
export class Flights {
    private readonly flights = new Map<number, Flight>();
    /** Those that have reached the top. They shrink on their own, and are cleared away later. */
    private readonly spent = new Set<Flight>();
    private clock: Clock = { now: 0, travel: 0, tempo: 0 };
    private scale = 1;
    private readonly hooks = new HookTimer(this.flights);

    constructor(
        private readonly field: HTMLElement,
        private readonly look: () => Look,
    ) {}

    /** As after a 📦. They then keep one tilt, since turning doubles their cost, and hide whatever is behind them. */
    get arePacked(): boolean {
        return this.flights.size >= PACKED;
    }

    get(id: number): Flight | undefined {
        return this.flights.get(id);
    }

    /** `scale` is in CSS pixels per field unit. */
    rescale(scale: number): void {
        if (scale === this.scale) return;
        this.scale = scale;
        for (const { sprite, isCatchable } of [...this.flights.values()]) mark(this.launch(sprite), isCatchable);
    }

    update(sky: Traffic, { now, pace, wakeAt }: Pick<View, "now" | "pace" | "wakeAt">): void {
        const tempo = sky.tempo * pace;
        const expected = this.clock.travel + (now - this.clock.now) * this.clock.tempo;
        if (tempo !== this.clock.tempo || Math.abs(expected - sky.travel) > 1) {
            this.clock = { now, travel: sky.travel, tempo };
            for (const flight of this.flights.values()) this.pin(flight);
        }
        for (const sprite of sky.launched) if (!this.restyle(sprite)) this.launch(sprite);

        this.flights.forEach((flight, id) => {
            const isFlying = sky.flying.includes(id);
            if (isFlying || sky.coming.includes(id)) mark(flight, isFlying);
            else this.release(flight, sky.travel);
        });
        this.hooks.follow(this.clock, sky.travel, wakeAt);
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
        this.hooks.stop();
        for (const id of this.flights.keys()) this.remove(id);
    }

    /** A new level changes what every emoji is worth, and a new score when one appears. Neither changes its way. */
    private restyle(sprite: Sprite): boolean {
        const flight = this.flights.get(sprite.id);
        const way = (one: Sprite): string => JSON.stringify({ ...one, born: null, worth: null, guise: null });
        if (!flight || way(flight.sprite) !== way(sprite)) return false;
        dress(flight.element, sprite, flight.grade);
        const isOnTime = flight.sprite.born === sprite.born;
        flight.sprite = sprite;
        if (!isOnTime) this.pin(flight);
        return true;
    }

    private launch(sprite: Sprite): Flight {
        const { id, emoji, layer, radius } = sprite;
        this.remove(id);
        const image = reuseSprite(emoji, this.look());
        const element = create("div", "", image);
        dress(element, sprite, "");
        const isSwaying = !this.arePacked && !isShed("scenery");
        const tilt = isSwaying || isMotionReduced() ? "" : `--tilt:${tiltAt(sprite, 1)}deg`;
        element.style.cssText = `--radius:${brief(radius * this.scale)};z-index:${layer};${tilt}`;
        this.field.append(element);

        const animation = element.animate(course(sprite, this.scale, isSwaying), {
            duration: span(sprite),
            fill: "both",
        });
        const flight = { sprite, element, image, animation, grade: "", isCatchable: false };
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
        flight.animation.onfinish = () => this.spent.has(flight) && this.discard(flight);
    }

    private discard(flight: Flight): void {
        flight.animation.cancel();
        flight.element.remove();
        this.spent.delete(flight);
        keepSpare(flight.image);
    }
}

/** Gives a flight a class of its mode's choosing, in place of the last. */
export function grade(flight: Flight, name: string): void {
    if (name === flight.grade) return;
    flight.grade = name;
    dress(flight.element, flight.sprite, name);
}

function dress(element: HTMLElement, { worth, kind, glows, guise }: Sprite, grade: string): void {
    element.className = `flight badge ${worth ?? kind} ${glows ? "glows" : ""} ${grade}`;
    if (guise) element.dataset.guise = guise;
}
