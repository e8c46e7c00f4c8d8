import type { EditorInput, Reel } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { Preview } from "../preview/preview.ts";
import { stepAt } from "./keys.ts";
import type { Tell } from "./pane.ts";

/** A finger that lifts within this of where it landed has almost surely pressed its key. In CSS pixels. */
const SLIP = 12;
/** If no click has followed a lift by now, none will. */
const CLICK_MS = 300;

interface Press {
    landing: PointerEvent;
    /** As JSON. */
    step: string;
    /** Where its preview is. */
    place: "asked" | "back" | "front";
}

/**
 * The editor's preview. On a slow phone a new one takes as long to make as a tap lasts, so it is made out of sight while
 * the finger is down. The lift brings it to the front, and the click then makes the edit as any other does.
 */
export class Foresight {
    private front = new Preview();
    private back = new Preview();
    readonly root = create("div", "foresight", this.front.root, this.back.root);
    private press: Press | undefined;
    private timer = 0;

    constructor(private readonly tell: Tell) {
        this.back.root.classList.add("to-come");
        addEventListener("pointerup", (lift) => this.onLift(lift));
        addEventListener("pointercancel", this.forget);
    }

    ask(landing: PointerEvent): void {
        const step = stepAt(landing.target);
        this.forget();
        if (!step) return;
        this.press = { landing, step: JSON.stringify(step), place: "asked" };
        this.tell({ foresee: step });
    }

    /** The engine's answer to `ask`. In the app, one to an earlier finger may come first. */
    prepare(reel: Reel): void {
        if (!this.press || this.press.place === "front") return;
        this.press.place = "back";
        this.back.hold(reel);
    }

    show(reel: Reel | undefined): void {
        this.forget();
        this.front.show(reel);
    }

    /** Passes an input on to the engine. */
    pass(input: EditorInput): void {
        // Its preview stays in front.
        if (this.press?.place === "front" && this.press.step === JSON.stringify(input)) this.press = undefined;
        this.forget();
        this.tell(input);
    }

    /** A touch's click comes a frame or two after its lift. */
    private onLift({ pointerId, clientX, clientY }: PointerEvent): void {
        const { press } = this;
        if (press?.landing.pointerId !== pointerId) return;
        const slip = Math.hypot(clientX - press.landing.clientX, clientY - press.landing.clientY);
        if (press.place !== "back" || slip > SLIP) {
            this.forget();
            return;
        }
        press.place = "front";
        this.swap();
        this.timer = setTimeout(this.forget, CLICK_MS);
    }

    private swap(): void {
        [this.front, this.back] = [this.back, this.front];
        for (const { root } of [this.front, this.back]) root.classList.toggle("to-come");
    }

    private readonly forget = (): void => {
        clearTimeout(this.timer);
        if (this.press?.place === "front") this.swap();
        this.press = undefined;
        this.back.show(undefined);
    };
}
