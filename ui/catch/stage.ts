import { chosenLook } from "../base/art/look.ts";
import { isMotionReduced } from "../base/art/motion.ts";
import type { CatchEvent, CatchScene, Pace, View } from "../base/bridge/types.ts";
import { find, onChange } from "../base/dom.ts";
import type { SharedUi, Stage, StageContext } from "../base/stage.ts";
import { announceLevel } from "./banner.ts";
import { Hints } from "./hints.ts";
import { Playfield } from "./playfield.ts";
import { Reticle } from "./reticle.ts";
import { tally } from "./tally.ts";
import { Timers } from "./timers.ts";

/** The sky of every mode, and the rest of Classic. */
export class CatchStage implements Stage {
    private readonly playfield: Playfield;
    private readonly reticle: Reticle;
    private readonly hints = new Hints();
    private readonly timers = new Timers();
    private readonly ui: SharedUi;
    private wasOver = false;

    constructor({ send, ui }: StageContext) {
        this.ui = ui;
        this.playfield = new Playfield(find("#room"), find("#field"), chosenLook, (resize) => send({ resize }));
        this.reticle = new Reticle(find("#field"), send);
        find("#catch").addEventListener("pointerdown", ({ button, clientX, clientY, timeStamp }) => {
            if (button === 0) send({ control: { tap: this.playfield.pointAt(clientX, clientY) } }, timeStamp);
        });
        // Or each touch goes on to become a gesture and a click, at the cost of more frames.
        find("#catch").addEventListener("touchstart", (event) => event.preventDefault());
    }

    draw(view: View): void {
        const scene = view.scene?.game === "catch" ? view.scene : undefined;
        const isOver = view.screen === "over";
        const isClassic = view.mode === "classic";
        if (scene && isClassic) this.drawHud(scene, view);
        if (scene && isClassic && isOver && !this.wasOver) this.ui.result.setDetails(...tally(scene));
        this.wasOver = isOver;
        this.reticle.draw(scene?.reticle ?? undefined, view.screen === "playing", this.playfield.scale);

        if (!scene || isOver) {
            this.playfield.flights.clear();
            this.timers.update([], 0);
            this.hints.show();
            this.tintSky("normal");
            return;
        }
        for (const event of scene.events) {
            if (isClassic) this.react(event, scene);
            if (event.type === "stung") this.sting();
        }
        this.playfield.draw(scene, view);
        this.timers.update(scene.timers, view.pace);
        this.hints.show(scene.hint?.lesson, this.playfield.flights.get(scene.hint?.target ?? -1)?.element);
        this.tintSky(scene.tempo > 1 ? "fast" : scene.tempo < 1 ? "slow" : "normal");
    }

    private readonly tintSky = onChange((pace: Pace) => {
        find("#backdrop").dataset.pace = pace;
    });

    private drawHud(scene: CatchScene, { now, pace }: View): void {
        this.ui.updateProgressBar(scene.bar.whole, scene.level, scene.lastLevel);
        this.ui.updateLevelEmojis(scene.emoji, scene.nextEmoji, chosenLook());
        this.ui.progressBar.move(scene.bar, now, pace);
    }

    private react({ type }: CatchEvent, scene: CatchScene): void {
        if (type === "caught") this.ui.progressBar.pulse();
        if (type === "levelUp") announceLevel(scene);
        if (type === "stung") this.ui.progressBar.shake();
    }

    /** Reddens the edges. One glow runs its course before the next, so they can never flash. */
    private sting(): void {
        const glow = find("#sting");
        if (glow.getAnimations().length === 0) glow.animate({ opacity: [isMotionReduced() ? 0.4 : 1, 0] }, 550);
    }
}
