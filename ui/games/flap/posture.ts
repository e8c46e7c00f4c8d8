import type { BirdView } from "../../base/bridge/types.ts";
import type { Frame } from "./frame.ts";
import type { Stage } from "./stage/stage.ts";

const BEAT_MS = 260;
const CRASH_MS = 420;

export interface Posture {
    angle: number;
    /** How far the wings are raised, in radians. */
    lift: number;
}

export function tilt({ speed }: BirdView): number {
    return Math.max(-0.45, Math.min(1.35, speed < 0.3 ? 0.75 * speed : 1.9 * speed - 0.345));
}

/** How any bird moves after its latest flap, and after its latest crash. */
export class Reflexes {
    private flappedAt = -Infinity;
    private crash = { at: -Infinity, y: 0 };

    /** `event` is the type of one of the bird's events. */
    note(event: string, bird: BirdView, now: number): void {
        if (event === "flapped") this.flappedAt = now;
        if (event === "hit") this.crash = { at: now, y: bird.y };
    }

    posture(bird: BirdView, now: number, isHovering: boolean): Posture {
        const beat = isHovering ? (now / (2 * BEAT_MS)) % 1 : Math.min(1, (now - this.flappedAt) / BEAT_MS);
        return {
            angle: isHovering ? 0 : tilt(bird),
            lift: 0.25 + (beat < 1 ? -0.95 * Math.sin(2 * Math.PI * beat) : 0),
        };
    }

    /** It passes 1 when the crash's picture has gone. */
    crashAge(now: number): number {
        return (now - this.crash.at) / CRASH_MS;
    }

    drawCrash(stage: Stage, frame: Frame, bird: BirdView, now: number): void {
        const [radius, age] = [bird.radius * frame.unit, this.crashAge(now)];
        const [x, y] = [frame.left + bird.x * frame.unit, frame.top + bird.y * frame.unit];
        if (bird.hasCrashed) stage.emoji("💫", x + 0.4 * radius, y - 1.7 * radius, 2 * radius);
        if (age >= 1) return;
        const scale = Math.sin(Math.PI * Math.sqrt(0.1 + 0.9 * age));
        stage.emoji("💥", x + radius, frame.top + this.crash.y * frame.unit, 4 * radius, { scale });
    }
}
