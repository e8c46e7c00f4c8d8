import pictures from "virtual:art/games/catch/rush";
import { addPictures } from "../../../base/art/pictures.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../../base/component.ts";
import { find } from "../../../base/dom.ts";
import { MatchCode } from "../../../base/together/match-code.ts";
import { catchComponent } from "../component.ts";
import type { Pip } from "../pip.ts";
import { Rainbow } from "../rainbow.ts";
import { showLand } from "../scenery.ts";
import { Strokes } from "../strokes.ts";
import { caughtList } from "../tally.ts";
import { Advice } from "./advice.ts";
import { Callouts } from "./callouts.ts";
import { hero } from "./home.ts";
import { Hud } from "./hud.ts";
import { Mood } from "./mood.ts";
import { gradeCard } from "./result.ts";
import "./hud.css";
import "./play.css";
import "./screens.css";

export function load(context: PageContext): Component {
    addPictures(pictures);
    return new RushComponent(context);
}

/** All that Rush draws over Catch's sky. */
class RushComponent implements Component {
    private readonly hud: Hud;
    private readonly strokes: Strokes;
    private readonly rainbow: Rainbow;
    private readonly pip: Pip;
    private readonly advice = new Advice();
    private readonly callouts = new Callouts();
    private readonly mood = new Mood(document.body);
    private readonly ui: SharedUi;
    private wasInRun = false;
    private readonly duel: MatchCode;

    constructor(context: PageContext) {
        const [{ send, ui }, { playfield }] = [context, catchComponent(context)];
        this.pip = playfield.pip;
        this.rainbow = new Rainbow(playfield);
        this.ui = ui;
        this.duel = new MatchCode(send, async () => (await import("./duel/component.ts")).load(context));
        this.hud = new Hud(ui.counters);
        this.strokes = new Strokes(send);
        const homes: [HTMLElement, string][] = [
            [this.hud.root, "#hud"],
            [this.advice.root, "#advice"],
            [this.callouts.root, "#banners"],
            [this.strokes.root, "#catch"],
            [hero(), "#home .hero"],
        ];
        for (const [part, parent] of homes) find(parent).append(part);
        find("#backdrop .tint").after(this.mood.root);
        for (const part of [...homes.map(([part]) => part), this.mood.root]) part.dataset.in = "rush";
        ui.counters.redraw();
    }

    get isLoading(): boolean {
        return this.duel.isLoading;
    }

    draw(view: View): void {
        this.duel.draw(view);
        const scene = view.scene?.mode === "catch-rush" ? view.scene : undefined;
        const running = view.screen === "over" ? undefined : scene;
        showLand("orchard");
        const result = view.screen === "over" && scene?.result;
        if (result) this.ui.result.tell({ reason: "timeUp" });
        if (result) this.ui.result.fillDetails(() => [gradeCard(result), caughtList(result.caught)]);
        if (running && !this.wasInRun) this.callouts.start(running);
        if (!running && this.wasInRun) this.callouts.clear();
        this.wasInRun = running !== undefined;

        this.strokes.update(view.screen === "playing" ? scene?.sky.field : undefined);
        this.mood.update(running);
        this.advice.update(running?.advice ?? undefined, scene?.sky.field, view.pace);
        if (!scene) return;
        this.hud.update(scene, view);
        this.rainbow.draw(scene.sky);
        if (scene.events.some(({ type }) => type === "frenzyBegan")) this.pip.react("joy");
        for (const event of scene.events) this.callouts.announce(event, scene.gold);
    }
}
