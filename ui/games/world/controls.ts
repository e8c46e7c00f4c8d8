import type { Send } from "../../base/bridge/bridge.ts";
import type { Point, Steering } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { pointOf } from "../../base/fit.ts";
import { pad } from "../../base/input/pad.ts";

/** A mouse that has lain still for this long hands the aiming back to the game. */
const MOUSE_REST_MS = 4000;
/** A touch that is over this soon, without walking, is an attack. */
const TAP_MS = 250;

interface Thumb {
    id: number;
    since: number;
    /** The stick's centre, which trails after a finger that strays beyond its rim. */
    base: { x: number; y: number };
    tilt: [number, number];
}

/** Reports what the player holds: keys, a gamepad, the mouse, or a stick that appears under the thumb. */
export class Controls {
    readonly stick = create("div", "stick", create("i", ""));
    private mouse: { along: [number, number]; since: number } | undefined;
    private isClicking = false;
    private thumb: Thumb | undefined;
    private isPlaying = false;
    private told = "";

    constructor(
        private readonly field: HTMLElement,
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
        this.stick.hidden = true;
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
        } else if (this.thumb) {
            this.send({ control: "primary" }, event.timeStamp);
        } else {
            const base = this.pointOf(event);
            this.thumb = { id: event.pointerId, since: event.timeStamp, base, tilt: [0, 0] };
            this.mouse = undefined;
            this.drawStick();
        }
        this.isClicking = event.pointerType === "mouse" && event.button === 0;
        this.report(this.send, event.timeStamp);
    }

    private onMove(event: PointerEvent): void {
        if (event.pointerType === "mouse") {
            this.point(event);
            this.isClicking &&= (event.buttons & 1) !== 0;
        } else if (this.thumb?.id === event.pointerId) {
            const [{ base }, { x, y }] = [this.thumb, this.pointOf(event)];
            const rim = this.stick.offsetWidth / 2;
            const [dx, dy] = [x - base.x, y - base.y];
            const length = Math.max(rim, Math.hypot(dx, dy));
            this.thumb.tilt = [dx / length, dy / length];
            this.thumb.base = { x: x - (dx / length) * rim, y: y - (dy / length) * rim };
            this.drawStick();
        }
        this.report(this.post, event.timeStamp);
    }

    private onUp(event: PointerEvent): void {
        if (event.pointerType === "mouse") this.isClicking = false;
        if (this.thumb?.id === event.pointerId) {
            const isTap = event.timeStamp - this.thumb.since < TAP_MS && Math.hypot(...this.thumb.tilt) < 0.3;
            if (isTap && event.type === "pointerup") this.send({ control: "primary" }, event.timeStamp);
            this.thumb = undefined;
            this.drawStick();
        }
        this.report(this.send, event.timeStamp);
    }

    private letGo(): void {
        [this.isClicking, this.thumb] = [false, undefined];
        this.drawStick();
        this.report(this.send);
    }

    /** The figure is always in the middle of the field. */
    private point(event: PointerEvent): void {
        if (!this.isPlaying) return;
        const [{ clientWidth, clientHeight }, { x, y }] = [this.field, this.pointOf(event)];
        this.mouse = { along: [x - clientWidth / 2, y - clientHeight / 2], since: event.timeStamp };
    }

    private drawStick(): void {
        this.stick.hidden = !this.thumb;
        if (!this.thumb) return;
        const { base, tilt } = this.thumb;
        this.stick.style.cssText = `transform:translate(${base.x}px,${base.y}px);--x:${tilt[0]};--y:${tilt[1]}`;
    }

    private report(send: Send, at?: number): void {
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

    /** On a very wide screen the field is narrower than the page, and in its middle. */
    private pointOf(event: PointerEvent): Point {
        const [{ x, y }, { body }, { clientWidth, clientHeight }] = [pointOf(event), document, this.field];
        return { x: x - (body.clientWidth - clientWidth) / 2, y: y - (body.clientHeight - clientHeight) / 2 };
    }
}
