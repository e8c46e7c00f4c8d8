import { chosenLook } from "../../base/art/look.ts";
import { wornIn } from "../../base/art/worn.ts";
import type { Pace, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { find, onChange } from "../../base/dom.ts";
import { pointOf } from "../../base/fit.ts";
import { type Advice, Hints } from "./hints.ts";
import { Playfield } from "./playfield.ts";
import { Reticle } from "./reticle.ts";
import { sting } from "./sting.ts";
import { Timers } from "./timers.ts";

let shared: CatchComponent | undefined;

/** There is one, and the chosen mode's component draws after it. */
export function catchComponent(context: PageContext): CatchComponent {
    shared ??= new CatchComponent(context);
    return shared;
}

/** The sky and the controls of every mode. */
export class CatchComponent implements Component {
    readonly playfield: Playfield;
    /** Asked at each view of a run, for the line under the HUD. */
    advise: ((view: View) => Advice | undefined) | undefined;
    private readonly reticle: Reticle;
    private readonly hints = new Hints();
    private readonly timers = new Timers();
    private hasDressed = false;

    constructor({ send }: PageContext) {
        this.playfield = new Playfield(find("#room"), find("#field"), chosenLook, (resize) => send({ resize }));
        this.reticle = new Reticle(find("#field"), send);
        find("#catch").addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: { tap: this.playfield.pointAt(pointOf(event)) } }, event.timeStamp);
        });
        // Or each touch goes on to become a gesture and a click, at the cost of more frames.
        find("#catch").addEventListener("touchstart", (event) => event.preventDefault());
    }

    draw(view: View): void {
        const sky = view.scene && "sky" in view.scene ? view.scene.sky : undefined;
        this.dress(wornIn("bubble"), wornIn("burst"));
        this.reticle.draw(sky?.reticle ?? undefined, view, this.playfield.scale);
        this.hints.learn(view, sky, this.playfield.flights);

        if (!sky || view.screen === "over") {
            this.playfield.clear();
            this.timers.update([], 0);
            this.hints.hide();
            this.tintSky("normal");
            return;
        }
        if (sky.events.some(({ type }) => type === "stung")) sting();
        this.playfield.draw(sky, view);
        this.timers.update(sky.timers, view.pace);
        this.hints.show(sky, this.playfield.flights, this.advise?.(view));
        this.tintSky(sky.tempo > 1 ? "fast" : sky.tempo < 1 ? "slow" : "normal");
    }

    private readonly dress = onChange((bubble?: string, burst?: string) => {
        this.hasDressed ||= Boolean(bubble ?? burst);
        if (this.hasDressed) import("./attire.ts").then(({ dress }) => dress(bubble, burst)).catch(console.debug);
    });

    private readonly tintSky = onChange((pace: Pace) => {
        find("#backdrop").dataset.pace = pace;
    });
}
