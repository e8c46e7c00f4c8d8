import type { Send } from "../../base/bridge/bridge.ts";
import type { Steering } from "../../base/bridge/types.ts";
import { pointOf } from "../../base/fit.ts";
import { pad } from "../../base/input/pad.ts";
import { Thumbs } from "../../base/input/thumbs.ts";
import { Stick } from "./stick.ts";

/** A mouse that has lain still for this long hands the aiming back to the game. */
const MOUSE_REST_MS = 4000;

/** Reports what the player holds: keys, a gamepad, the mouse, or a stick that appears under the thumb. */
export class Controls {
    readonly stick = new Stick();
    private readonly thumbs = new Thumbs(this.stick, (at) => this.send({ control: "primary" }, at));
    private mouse: { along: [number, number]; since: number } | undefined;
    private isClicking = false;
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
            this.mouse = undefined;
            this.thumbs.land(event);
        }
        this.report(this.send, event.timeStamp);
    }

    private onMove(event: PointerEvent): void {
        if (event.pointerType === "mouse") {
            this.point(event);
            this.isClicking &&= (event.buttons & 1) !== 0;
        }
        this.thumbs.move(event);
        this.report(this.post, event.timeStamp);
    }

    private onUp(event: PointerEvent): void {
        if (event.pointerType === "mouse") this.isClicking = false;
        this.thumbs.lift(event);
        this.report(this.send, event.timeStamp);
    }

    private letGo(): void {
        this.isClicking = false;
        this.thumbs.letGo();
        this.report(this.send);
    }

    /** The figure is always in the middle of the page. */
    private point(event: PointerEvent): void {
        if (!this.isPlaying) return;
        const [{ clientWidth, clientHeight }, { x, y }] = [document.body, pointOf(event)];
        this.mouse = { along: [x - clientWidth / 2, y - clientHeight / 2], since: event.timeStamp };
    }

    private report(send: Send, at?: number): void {
        if (!this.isPlaying) return;
        const { tilt } = this.thumbs;
        const steer: Steering = {
            walk: tilt ?? pad.direction(),
            aim: pad.aim.some(Boolean) ? { along: pad.aim } : this.mouse ? { along: this.mouse.along } : "assisted",
            trigger: this.isClicking || pad.isHeld("action") ? "held" : tilt ? "auto" : "released",
        };
        const key = JSON.stringify(steer);
        if (key === this.told) return;
        this.told = key;
        send({ control: { steer } }, at);
    }
}
