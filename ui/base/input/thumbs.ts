import type { Point } from "../bridge/types.ts";
import { pageSize, pointOf } from "../fit.ts";
import type { Vector } from "./pad.ts";

/** A touch that is over this soon, without walking, is a tap. */
const TAP_MS = 250;
/** A touch that lands this near a side of the screen, in CSS pixels, may be the hand that holds it. */
const EDGE = 24;
/** The tilt at which a finger takes the stick. It must be firm from the edge, or while another finger is walking. */
const [WALKING_TILT, FIRM_TILT] = [0.3, 0.9];

export interface Thumb {
    /** The stick's centre, which trails after a finger that strays beyond its rim. */
    base: Point;
    tilt: Vector;
}

/** Whatever draws a stick. */
export interface StickView {
    /** In CSS pixels. */
    radius(): number;
    show(thumb: Thumb | undefined): void;
}

interface Finger extends Thumb {
    since: number;
    isAtEdge: boolean;
    at: Point;
    /** From the stick's centre to its rim. */
    rim: number;
}

function isWalking(finger: Finger | undefined, least = WALKING_TILT): boolean {
    return !!finger && Math.hypot(...finger.tilt) >= least;
}

/** One player's fingers. A drag works a stick that appears under it, and a tap or a second finger presses. */
export class Thumbs {
    private readonly fingers = new Map<number, Finger>();
    /** The finger that has the stick: the first to land, until another one moves. */
    private thumb: Finger | undefined;

    constructor(
        private readonly stick: StickView,
        private readonly onTap: (at: number) => void,
    ) {}

    /** While a finger has the stick. */
    get tilt(): Vector | undefined {
        return this.thumb?.tilt;
    }

    land(event: PointerEvent): void {
        const at = pointOf(event);
        const isAtEdge = at.x < EDGE || at.x > pageSize().width - EDGE;
        const rim = this.stick.radius();
        const finger: Finger = { since: event.timeStamp, isAtEdge, at, base: at, rim, tilt: [0, 0] };
        this.fingers.set(event.pointerId, finger);
        if (isAtEdge) return;
        this.thumb ??= finger;
        this.stick.show(this.thumb);
        if (isWalking(this.thumb)) this.tap(finger, event);
    }

    move(event: PointerEvent): void {
        const finger = this.fingers.get(event.pointerId);
        if (!finger) return;
        finger.at = pointOf(event);
        const [{ base, rim }, { x, y }, { thumb }] = [finger, finger.at, this];
        const [dx, dy] = [x - base.x, y - base.y];
        const length = Math.max(rim, Math.hypot(dx, dy));
        finger.tilt = [dx / length, dy / length];
        finger.base = { x: x - (dx / length) * rim, y: y - (dy / length) * rim };
        if (finger !== thumb && isWalking(finger, finger.isAtEdge || isWalking(thumb) ? FIRM_TILT : WALKING_TILT)) {
            // Where the last holder rests becomes its centre, so that a tremble does not take the stick back.
            if (thumb) [thumb.base, thumb.tilt] = [thumb.at, [0, 0]];
            this.thumb = finger;
        }
        this.stick.show(this.thumb);
    }

    /** For `pointerup` and `pointercancel`. */
    lift(event: PointerEvent): void {
        const finger = this.fingers.get(event.pointerId);
        if (!finger) return;
        this.fingers.delete(event.pointerId);
        if (event.type === "pointerup" && event.timeStamp - finger.since < TAP_MS && !isWalking(finger))
            this.tap(finger, event);
        if (finger === this.thumb) this.thumb = undefined;
        this.stick.show(this.thumb);
    }

    letGo(): void {
        this.fingers.clear();
        this.thumb = undefined;
        this.stick.show(undefined);
    }

    /** Once for each touch. */
    private tap(finger: Finger, { timeStamp }: Event): void {
        finger.since = -Infinity;
        this.onTap(timeStamp);
    }
}
