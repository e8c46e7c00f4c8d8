import { type Look, sprite } from "../art/look.ts";
import { isMotionReduced } from "../art/motion.ts";
import type { CatchScene, Point, Trajectory } from "../bridge/types.ts";
import { create } from "../dom.ts";

/** How long a missed emoji takes to fade beyond the top of the field. */
const EXIT_MS = 260;
const TILT_DEGREES = 0.055;

export interface Flight {
    trajectory: Trajectory;
    element: HTMLElement;
    animation: Animation;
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
        for (const { trajectory } of [...this.flights.values()]) this.launch(trajectory);
    }

    update(scene: CatchScene, now: number, pace: number): void {
        const tempo = scene.tempo * pace;
        const expected = this.clock.travel + (now - this.clock.now) * this.clock.tempo;
        if (tempo !== this.clock.tempo || Math.abs(expected - scene.travel) > 1) {
            this.clock = { now, travel: scene.travel, tempo };
            for (const flight of this.flights.values()) this.pin(flight);
        }
        for (const trajectory of scene.launched) this.launch(trajectory);
        if (this.flights.size > scene.flying.length) {
            const flying = new Set(scene.flying);
            for (const [id, flight] of this.flights) if (!flying.has(id)) this.release(flight);
        }
    }

    remove(id: number): void {
        const flight = this.flights.get(id);
        flight?.animation.cancel();
        flight?.element.remove();
        this.flights.delete(id);
    }

    clear(): void {
        for (const id of this.flights.keys()) this.remove(id);
    }

    private launch(trajectory: Trajectory): void {
        const { id, emoji, kind, worth, layer, radius, duration } = trajectory;
        this.remove(id);
        const element = create("div", `flight badge ${worth ?? kind}`, sprite(emoji, this.look()));
        Object.assign(element.dataset, { kind, emoji });
        element.style.cssText = `font-size:${radius * this.scale}px;z-index:${layer}`;
        this.field.append(element);

        const animation = element.animate(this.keyframes(trajectory), { duration: duration + EXIT_MS, fill: "both" });
        const flight = { trajectory, element, animation };
        this.flights.set(id, flight);
        this.pin(flight);
    }

    private pin({ trajectory, animation }: Flight): void {
        const { now, travel, tempo } = this.clock;
        if (tempo === 0) {
            animation.pause();
            animation.currentTime = travel - trajectory.born;
        } else {
            if (animation.playbackRate !== tempo) animation.playbackRate = tempo;
            animation.startTime = now - (travel - trajectory.born) / tempo;
        }
    }

    /** It reached the top: it can no longer be caught, and fades on its own. */
    private release({ trajectory, element, animation }: Flight): void {
        if (animation.playState !== "running") {
            this.remove(trajectory.id);
            return;
        }
        this.flights.delete(trajectory.id);
        delete element.dataset.kind;
        delete element.dataset.emoji;
        animation.onfinish = () => element.remove();
    }

    private keyframes({ path, duration, swell }: Trajectory): Keyframe[] {
        const legMs = duration / (path.length - 1);
        const [start = { x: 0, y: 0 }, second = start] = path;
        const top = path.at(-1) ?? start;
        const tilt = isMotionReduced() ? 0 : TILT_DEGREES;
        const pose = (ms: number, { x, y }: Point, size: number, lean = 0, opacity = 1): Keyframe => ({
            offset: ms / (duration + EXIT_MS),
            transform: `translate(${x * this.scale}px,${y * this.scale}px) rotate(${lean * tilt}deg) scale(${size})`,
            opacity,
        });
        const onFirstLeg = (ms: number, from: Point): Point => ({
            x: from.x + ((second.x - start.x) * ms) / legMs,
            y: from.y + ((second.y - start.y) * ms) / legMs,
        });
        // Each leans the way that it is about to drift.
        const lean = (index: number): number => (path[index + 1] ?? top).x - (path[index - 1] ?? start).x;
        return [
            pose(0, start, 0.5),
            pose(swell, onFirstLeg(swell, start), 1),
            ...path.slice(1).map((point, index) => pose((index + 1) * legMs, point, 1, lean(index + 1))),
            pose(duration + EXIT_MS, { x: top.x, y: onFirstLeg(EXIT_MS, top).y }, 0.4, 0, 0),
        ];
    }
}
