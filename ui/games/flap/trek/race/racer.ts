import { isMotionReduced } from "../../../../base/art/motion.ts";
import type { RacerView } from "../../../../base/bridge/types.ts";
import { formatNumber, say } from "../../../../base/text/text.ts";
import type { Wing } from "../../../../base/wardrobe/birds.ts";
import { Reflexes } from "../../posture.ts";
import type { Picture } from "../../stage/cutout.ts";
import type { Pen } from "../../stage/easel.ts";
import { drawWing } from "../../wing.ts";
import { drawShield } from "../course.ts";
import { INK, pointAt, type Shot } from "../shot.ts";
import { colourOf, drawBadge } from "./badge.ts";

/** Of the body, in radii of the hit circle. Two of them fit between one place and the next. */
const BODY = 1.62;
const WING = 1.3;
const HOP_MS = 320;
/** The finger that asks for a flap taps twice a second. */
const TAP_MS = 500;

/** One player's bird. */
export class RacerPainter {
    readonly reflexes = new Reflexes();
    private readonly wing: Wing;
    private wavedAt = -Infinity;

    constructor(player: number) {
        this.wing = { shape: "feathers", fill: colourOf(player), edge: "#fff", at: [-7, -1] };
    }

    wave(now: number): void {
        this.wavedAt = now;
    }

    /** Its bubble and its wing go behind every bird's body. */
    drawBehind(shot: Shot, racer: RacerView, now: number): void {
        const bird = this.hopped(racer, now);
        const [x, y] = pointAt(shot.frame, bird.x, bird.y);
        drawShield(shot, bird, { hasShield: racer.hasShield || racer.isInBubble, grace: racer.grace });
        const posture = this.reflexes.posture(bird, now, racer.isCarried && !isMotionReduced());
        const angle = racer.isCarried ? 0 : 0.6 * posture.angle;
        drawWing(shot.stage, this.wing, { x, y, radius: WING * bird.radius * shot.frame.unit }, { ...posture, angle });
    }

    draw({ stage, frame }: Shot, racer: RacerView, now: number): void {
        const bird = this.hopped(racer, now);
        const angle = 0.6 * this.reflexes.posture(bird, now, racer.isCarried).angle;
        drawBadge(stage, racer, ...pointAt(frame, bird.x, bird.y), BODY * bird.radius * frame.unit, { angle });
        this.reflexes.drawCrash(stage, frame, bird, now);
    }

    private hopped({ bird }: RacerView, now: number): RacerView["bird"] {
        const age = (now - this.wavedAt) / HOP_MS;
        return age < 1 ? { ...bird, y: bird.y - (isMotionReduced() ? 0.02 : 0.26 * age * (1 - age)) } : bird;
    }
}

/** Each bird has its points under it, or a golden ring and a finger while it waits for a flap. Neighbours share the word for that. */
export function drawTags({ stage, frame }: Shot, racers: RacerView[], now: number): void {
    const { unit } = frame;
    let worded = Infinity;
    for (const { bird, points, isAwaited } of racers) {
        const [x, y] = pointAt(frame, bird.x, bird.y);
        if (!isAwaited) {
            stage.label(formatNumber(points), x, y + 0.058 * unit, 0.036 * unit, ["#fff", INK]);
            continue;
        }
        const tap = isMotionReduced() ? 0 : Math.abs(Math.sin((Math.PI * now) / TAP_MS));
        stage.put("beckon", () => ring(0.062 * unit), x, y, { scale: 1 + 0.18 * tap });
        stage.emoji("👆", x, y + (0.075 + 0.025 * tap) * unit, 0.07 * unit, { outline: INK, isUpright: true });
        if (worded - bird.x < 0.2) continue;
        worded = bird.x;
        stage.label(say("flockFlap"), Math.max(x, 0.11 * unit), y + 0.16 * unit, 0.05 * unit, ["#ffe98a", INK]);
    }
}

function ring(radius: number): Picture {
    const paint = (pen: Pen): void => {
        pen.arc(0, 0, 0.87 * radius, 0, 2 * Math.PI);
        Object.assign(pen, { strokeStyle: INK, lineWidth: 0.24 * radius }).stroke();
        Object.assign(pen, { strokeStyle: "#ffe14d", lineWidth: 0.15 * radius }).stroke();
    };
    return { box: [-radius, -radius, 2 * radius, 2 * radius], paint };
}
