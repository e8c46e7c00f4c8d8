import { BUNDLED } from "../../base/art/look.ts";
import { isHighContrast, isMotionReduced } from "../../base/art/motion.ts";
import { isShed } from "../../base/art/shedding.ts";
import { whenWanted, wornIn } from "../../base/art/worn.ts";
import type { BirdView, FlightView } from "../../base/bridge/types.ts";
import { CHICK } from "../../base/wardrobe/birds.ts";
import type { Attire } from "./attire.ts";
import type { Frame } from "./frame.ts";
import { Reflexes, tilt } from "./posture.ts";
import type { Picture } from "./stage/cutout.ts";
import type { Pen } from "./stage/easel.ts";
import type { Stage } from "./stage/stage.ts";
import { drawWing } from "./wing.ts";

/** The picture's side, in radii of the hit circle, which lies well inside the drawn body. */
const SIZE = 3.5;
const PUFF_MS = 380;
/** A hovering bird's trail streams by one radius in this long. */
const HOVER_MS = 90;

export type Flight = Pick<FlightView, "bird" | "distance">;

const attireClass = whenWanted(async () => (await import("./attire.ts")).load());

/** At its largest. */
function puffOf(radius: number): Picture {
    const paint = (pen: Pen): void => {
        pen.arc(0, 0, 0.6 * radius, 0, 2 * Math.PI);
        pen.moveTo(-0.7 * radius, -0.7 * radius);
        pen.arc(-radius, -0.7 * radius, 0.3 * radius, 0, 2 * Math.PI);
        Object.assign(pen, { fillStyle: "#fff" }).fill();
    };
    return { box: [-1.4 * radius, -1.1 * radius, 2.1 * radius, 1.8 * radius], paint };
}

/** The bird's look: its tilt, its wing, the trail behind it and the stars of a crash. */
export class BirdPainter {
    private puffs: { at: number; y: number; distance: number }[] = [];
    private readonly reflexes = new Reflexes();
    private attire: Attire | undefined;

    constructor(private readonly stage: Stage) {
        this.dress();
    }

    /** `event` is the type of one of the bird's events. */
    note(event: string, { bird, distance }: Flight, now: number): void {
        this.reflexes.note(event, bird, now);
        if (event === "flapped") this.puffs = [...this.puffs.slice(-3), { at: now, y: bird.y, distance }];
    }

    draw(frame: Frame, { bird, distance }: Flight, now: number, isHovering: boolean): void {
        const radius = bird.radius * frame.unit;
        const x = frame.left + bird.x * frame.unit;
        const hover = isHovering && !isMotionReduced() ? 0.35 * radius * Math.sin(now / 190) : 0;
        const y = frame.top + bird.y * frame.unit + hover;
        const posture = this.reflexes.posture(bird, now, isHovering);
        const flier = { x, y, radius, flown: isHovering ? now / HOVER_MS : distance / bird.radius };

        this.dress();
        if (!isMotionReduced()) {
            const trail = isHighContrast() ? undefined : wornIn("trail");
            const opacity = bird.hasCrashed ? Math.max(0, 1 - this.reflexes.crashAge(now)) : 1;
            if (!this.attire?.drawTrail(trail, flier, opacity)) this.drawPuffs(frame, x, radius, distance, now);
        }
        if (!this.attire?.drawBird(wornIn("bird"), flier, SIZE * radius, posture)) {
            this.stage.emoji("🐤", x, y, SIZE * radius, { angle: posture.angle });
            // Other looks come with a wing of their own.
            if (this.stage.look() === BUNDLED) drawWing(this.stage, CHICK.wing, flier, posture);
        }
        this.reflexes.drawCrash(this.stage, frame, bird, now);
    }

    drawGhost(frame: Frame, ghost: BirdView): void {
        const [x, y] = [frame.left + ghost.x * frame.unit, frame.top + ghost.y * frame.unit];
        const drawing = { angle: tilt(ghost), wash: "#e6eeffcc", outline: "#6f7fc9", opacity: 0.6 };
        this.stage.emoji("🐤", x, y, SIZE * ghost.radius * frame.unit, drawing);
    }

    /** The wardrobe's art is fetched only for a player who wears some of it. */
    private dress(): void {
        const Loaded = (wornIn("bird") ?? wornIn("trail")) && attireClass();
        if (Loaded) this.attire ??= new Loaded(this.stage);
    }

    private drawPuffs(frame: Frame, x: number, radius: number, distance: number, now: number): void {
        if (isShed("particles")) return;
        for (const puff of this.puffs) {
            const age = (now - puff.at) / PUFF_MS;
            if (age >= 1) continue;
            const [left, top] = [x - radius - (distance - puff.distance) * frame.unit, frame.top + puff.y * frame.unit];
            const pose = { scale: (1 + age) / 2, opacity: 0.8 * (1 - age) };
            this.stage.put("puff", () => puffOf(radius), left, top + radius * (0.8 + age), pose);
        }
    }
}
