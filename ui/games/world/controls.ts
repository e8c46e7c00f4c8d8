import type { Send } from "../../base/bridge/bridge.ts";
import type { Point, Steering } from "../../base/bridge/types.ts";
import { pointOf } from "../../base/fit.ts";
import { pad } from "../../base/input/pad.ts";
import { Stick } from "./stick.ts";

/** A mouse that has lain still for this long hands the aiming back to the game. */
const MOUSE_REST_MS = 4000;
/** A touch that is over this soon, without walking, is an attack. */
const TAP_MS = 250;
/** A touch that lands this near a side of the screen, in CSS pixels, may be the hand that holds it. */
const EDGE = 24;
/** The tilt at which a finger takes the stick. It must be firm from the edge, or while another finger is walking. */
const [WALKING_TILT, FIRM_TILT] = [0.3, 0.9];

interface Finger {
    since: number;
    isAtEdge: boolean;
    at: Point;
    /** The stick's centre, which trails after a finger that strays beyond its rim. */
    base: Point;
    /** From that centre to the rim. */
    rim: number;
    tilt: [number, number];
}

function isWalking(finger: Finger | undefined, least = WALKING_TILT): boolean {
    return !!finger && Math.hypot(...finger.tilt) >= least;
}

/** Reports what the player holds: keys, a gamepad, the mouse, or a stick that appears under the thumb. */
export class Controls {
    readonly stick = new Stick();
    private mouse: { along: [number, number]; since: number } | undefined;
    private isClicking = false;
    private readonly fingers = new Map<number, Finger>();
    /** The finger that has the stick: the first to land, until another one moves. */
    private thumb: Finger | undefined;
    private isPlaying = false;
    private told = "";

    constructor(
        field: HTMLElement,
        private readonly send: Send,
        /** Like `send`, for what can wait until the next frame. */
        private readonly post: Send,
    ) {
        pad.onChange((at) => this.report(pad.aim.some(Boolean) || pad.stick.some(Boolean) ? post : send, at));
        field.addEventListener("pointerdown", (event) => this.onDown(event));
        addEventListener("pointermove", (event) => this.onMove(event));
        for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, (event) => this.onUp(event));
        // The release of whatever is held now will go to another window.
        addEventListener("blur", () => this.letGo());
        document.addEventListener("visibilitychange", () => this.letGo());
    }

    /** What was pressed during a countdown counts from the moment that play resumes. */
    update(isPlaying: boolean): void {
        if (isPlaying !== this.isPlaying) this.told = "";
        this.isPlaying = isPlaying;
        if (this.mouse && !this.isClicking && performance.now() - this.mouse.since > MOUSE_REST_MS)
            this.mouse = undefined;
        this.report(this.post);
    }

    private onDown(event: PointerEvent): void {
        if (event.pointerType === "mouse") {
            this.point(event);
            this.isClicking = event.button === 0;
        } else {
            const at = pointOf(event);
            const isAtEdge = at.x < EDGE || at.x > document.body.clientWidth - EDGE;
            const finger: Finger = {
                since: event.timeStamp,
                isAtEdge,
                at,
                base: at,
                rim: this.stick.radius(),
                tilt: [0, 0],
            };
            this.fingers.set(event.pointerId, finger);
            this.mouse = undefined;
            if (!isAtEdge) this.thumb ??= finger;
            if (!isAtEdge && isWalking(this.thumb)) this.attack(finger, event);
        }
        this.report(this.send, event.timeStamp);
    }

    private onMove(event: PointerEvent): void {
        const finger = this.fingers.get(event.pointerId);
        if (event.pointerType === "mouse") {
            this.point(event);
            this.isClicking &&= (event.buttons & 1) !== 0;
        } else if (finger) {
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
        }
        this.report(this.post, event.timeStamp);
    }

    private onUp(event: PointerEvent): void {
        const finger = this.fingers.get(event.pointerId);
        this.fingers.delete(event.pointerId);
        if (event.pointerType === "mouse") this.isClicking = false;
        if (finger && event.type === "pointerup" && event.timeStamp - finger.since < TAP_MS && !isWalking(finger))
            this.attack(finger, event);
        if (finger === this.thumb) this.thumb = undefined;
        this.report(this.send, event.timeStamp);
    }

    /** Once for each touch. */
    private attack(finger: Finger, { timeStamp }: Event): void {
        finger.since = -Infinity;
        this.send({ control: "primary" }, timeStamp);
    }

    private letGo(): void {
        [this.isClicking, this.thumb] = [false, undefined];
        this.fingers.clear();
        this.report(this.send);
    }

    /** The figure is always in the middle of the page. */
    private point(event: PointerEvent): void {
        if (!this.isPlaying) return;
        const [{ clientWidth, clientHeight }, { x, y }] = [document.body, pointOf(event)];
        this.mouse = { along: [x - clientWidth / 2, y - clientHeight / 2], since: event.timeStamp };
    }

    private report(send: Send, at?: number): void {
        this.stick.show(this.thumb);
        if (!this.isPlaying) return;
        const steer: Steering = {
            walk: this.thumb?.tilt ?? pad.direction(),
            aim: pad.aim.some(Boolean) ? { along: pad.aim } : this.mouse ? { along: this.mouse.along } : "assisted",
            trigger: this.isClicking || pad.isHeld("action") ? "held" : this.thumb ? "auto" : "released",
        };
        const key = JSON.stringify(steer);
        if (key === this.told) return;
        this.told = key;
        send({ control: { steer } }, at);
    }
}
