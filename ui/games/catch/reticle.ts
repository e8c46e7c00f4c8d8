import type { Send } from "../../base/bridge/bridge.ts";
import type { Point, ReticleView, View } from "../../base/bridge/types.ts";
import { create, onChange, show } from "../../base/dom.ts";
import { pad } from "../../base/input/pad.ts";

/** Catch's pointer for keys and gamepads. The engine moves it: this reports what is held, and draws it. */
export class Reticle {
    private readonly element = create("i", "reticle");
    private isPlaying = false;
    private isShown = false;
    /** It comes out where the last run left it. */
    private lastPlace: Point | null = null;
    /** As JSON. */
    private lastSent = "";

    constructor(
        field: HTMLElement,
        private readonly send: Send,
    ) {
        this.element.hidden = true;
        field.append(this.element);
        // A second action button is a press too, although one is held already.
        pad.onPress(
            ({ command, at, key }) => command === "action" && !key?.repeat && this.isShown && this.report(at, false),
        );
        pad.onChange((at) => this.report(at));
        addEventListener("pointerdown", () => this.isShown && send({ control: { reticle: null } }), true);
    }

    /** `scale` is in CSS pixels per field unit. */
    draw(reticle: ReticleView | undefined, { screen, table }: View, scale: number): void {
        const isPlaying = screen === "playing" && !table;
        const hasResumed = isPlaying && !this.isPlaying;
        [this.isPlaying, this.isShown] = [isPlaying, reticle !== undefined];
        show(this.element, this.isShown && screen !== "over" && pad.isInUse);
        this.lastPlace = reticle?.at ?? this.lastPlace;
        if (reticle) this.place(reticle.at.x * scale, reticle.at.y * scale, reticle.isRiding);
        if (!hasResumed) return;
        // A player on keys or a gamepad has it from the start.
        // A pause lets go of everything, and the engine takes no controls during one.
        this.lastSent = "";
        if (this.isShown && !pad.isInUse) this.send({ control: { reticle: null } });
        else if (pad.isInUse) this.report(undefined, false);
    }

    private readonly place = onChange((x: number, y: number, isRiding: boolean) => {
        this.element.style.transform = `translate(${x}px,${y}px)`;
        this.element.classList.toggle("riding", isRiding);
    });

    private report(at?: number, isPressed = pad.isHeld("action")): void {
        const reticle = { direction: pad.direction(), isPressed };
        const isIdle = !reticle.isPressed && reticle.direction.every((part) => part === 0);
        if (!this.isPlaying || (isIdle && !pad.isInUse)) return;
        const json = JSON.stringify(reticle);
        if (json === this.lastSent) return;
        this.lastSent = json;
        this.send({ control: { reticle: { ...reticle, from: this.lastPlace } } }, at);
    }
}
