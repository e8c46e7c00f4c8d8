import { diorama, type Piece } from "../../base/art/diorama.ts";
import { chosenLook } from "../../base/art/look.ts";
import { Mascot } from "../../base/art/mascot.ts";
import { wornIn } from "../../base/art/worn.ts";
import type { CatchEvent, CatchScene, Pace, View } from "../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../base/component.ts";
import { create, find, onChange } from "../../base/dom.ts";
import { pointOf } from "../../base/fit.ts";
import { announceLevel } from "./banner.ts";
import { bonusLegend } from "./bonuses.ts";
import { Hints } from "./hints.ts";
import { Playfield } from "./playfield.ts";
import { Reticle } from "./reticle.ts";
import { sting } from "./sting.ts";
import { tally } from "./tally.ts";
import { Timers } from "./timers.ts";
import { Tour } from "./tour.ts";

const HERO: Piece[] = [
    ["🍓", -58, 26, 42, "badge newest"],
    ["🍌", 54, 20, 34, "badge high"],
    ["🍇", 82, 54, 28, "badge high"],
    ["🥝", -84, 66, 26, "badge high"],
    ["🚀", -52, 86, 23, "badge bonus"],
    ["🍉", 56, 84, 27, "badge high"],
];

/** The sky of every mode, and the rest of Classic. */
export class CatchComponent implements Component {
    private readonly playfield: Playfield;
    private readonly reticle: Reticle;
    private readonly hints = new Hints();
    private readonly timers = new Timers();
    private readonly tour = new Tour();
    private readonly mascot = new Mascot("content");
    private readonly ui: SharedUi;
    private wasOver = false;
    private hasDressed = false;

    constructor({ send, ui }: PageContext) {
        this.ui = ui;
        this.playfield = new Playfield(find("#room"), find("#field"), chosenLook, (resize) => send({ resize }));
        this.reticle = new Reticle(find("#field"), send);
        find("#catch").addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: { tap: this.playfield.pointAt(pointOf(event)) } }, event.timeStamp);
        });
        // Or each touch goes on to become a gesture and a click, at the cost of more frames.
        find("#catch").addEventListener("touchstart", (event) => event.preventDefault());

        const [hero, legend, picker] = [diorama(HERO), bonusLegend(), create("div", "picker", this.mascot.root)];
        for (const part of [hero, legend]) Object.assign(part.dataset, { for: "catch", in: "classic" });
        picker.dataset.on = "playing paused";
        find("#home .hero").prepend(hero);
        find("#pause").append(legend);
        find("#catch").prepend(picker);
    }

    draw(view: View): void {
        const scene = view.scene?.game === "catch" ? view.scene : undefined;
        const isOver = view.screen === "over";
        const isClassic = view.mode === "classic";
        if (scene && isClassic) this.drawHud(scene, view);
        if (scene && isClassic && isOver && !this.wasOver) this.ui.result.setDetails(...tally(scene));
        this.wasOver = isOver;
        this.dress(wornIn("bubble"), wornIn("burst"));
        this.tour.follow(view, scene);
        this.reticle.draw(scene?.reticle ?? undefined, view, this.playfield.scale);
        this.hints.learn(view, this.playfield.flights);

        if (!scene || isOver) {
            this.playfield.flights.clear();
            this.timers.update([], 0);
            this.hints.hide();
            this.tintSky("normal");
            return;
        }
        for (const event of scene.events) {
            if (isClassic) this.react(event, scene);
            if (event.type === "stung") sting();
            this.cheer(event);
        }
        this.playfield.draw(scene, view);
        this.timers.update(scene.timers, view.pace);
        this.hints.show(scene, this.playfield.flights);
        this.tintSky(scene.tempo > 1 ? "fast" : scene.tempo < 1 ? "slow" : "normal");
    }

    private readonly dress = onChange((bubble?: string, burst?: string) => {
        this.hasDressed ||= Boolean(bubble ?? burst);
        if (this.hasDressed) import("./attire.ts").then(({ dress }) => dress(bubble, burst)).catch(console.debug);
    });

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
        if (type === "levelUp") announceLevel(scene, this.tour.news(scene.land));
        if (type === "stung") this.ui.progressBar.shake();
    }

    private cheer(event: CatchEvent): void {
        if (event.type === "stung") this.mascot.react("ouch");
        else if (event.type === "levelUp") this.mascot.react("joy", 1500);
        else if (event.type === "collected") this.mascot.react("amazed");
        else if (event.type === "caught" && event.worth === "newest") this.mascot.hop();
    }
}
