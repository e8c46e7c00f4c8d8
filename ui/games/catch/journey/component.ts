import { chosenLook } from "../../../base/art/look.ts";
import type { JourneyScene, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../../base/component.ts";
import { create, find } from "../../../base/dom.ts";
import { button } from "../../../base/widgets/widgets.ts";
import { sting } from "../sting.ts";
import { areMet, asks, title } from "./asks.ts";
import { briefOf, sceneOf } from "./briefs.ts";
import { Home } from "./home.ts";
import { Hud } from "./hud.ts";
import { Lands } from "./lands.ts";
import { StageMap } from "./map.ts";
import { Opening } from "./opening.ts";
import { Overlay } from "./overlay.ts";
import { Result } from "./result.ts";
import "./asks.css";
import "./hud.css";
import "./screens.css";

export function load(context: PageContext): Component {
    return new JourneyComponent(context);
}

/** All that Journey draws over Catch's sky, and on the shared screens. */
class JourneyComponent implements Component {
    private readonly overlay = new Overlay(find("#field"), chosenLook);
    private readonly opening = new Opening();
    private readonly home = new Home();
    private readonly reminder = create("div", "card reminder spare");
    private readonly hud: Hud;
    private readonly result: Result;
    private readonly map: StageMap;
    private readonly lands: Lands;
    private readonly ui: SharedUi;
    private screen = "";

    constructor(context: PageContext) {
        const { send, ui } = context;
        this.ui = ui;
        this.hud = new Hud(ui.counters);
        this.result = new Result(context);
        this.lands = new Lands(send, () => this.map.addScenery());
        this.map = new StageMap(send, this.lands.fetch);
        this.hud.corner.dataset.on = "playing";
        const mapButton = (style: string): HTMLElement => button("🗺️", "map", style, () => send({ go: "map" }));
        const homes: [HTMLElement, InsertPosition, string][] = [
            [this.overlay.weather, "afterbegin", "#catch"],
            [this.hud.corner, "beforebegin", "#room"],
            [this.hud.root, "beforeend", "#hud"],
            [this.opening.card, "beforebegin", "#banners"],
            [this.opening.advice, "beforeend", "#advice"],
            [this.home.hero, "beforeend", "#home .hero"],
            [this.home.sign, "beforeend", "#home .facts"],
            [this.home.stars, "beforeend", "#home .facts"],
            [mapButton("calm captioned beside"), "beforeend", "#home .launch"],
            [mapButton("plain captioned"), "afterend", "#pause [data-action=home]"],
            [this.reminder, "beforeend", "#pause"],
            [this.result.stars, "beforebegin", "#over .final"],
        ];
        for (const [part, position, anchor] of homes) {
            part.dataset.in = "journey";
            find(anchor).insertAdjacentElement(position, part);
        }
        find("#tools").before(this.map.root);
        ui.counters.redraw();
    }

    draw(view: View): void {
        const {
            screen,
            content: { home, map, result },
        } = view;
        const [scene, last] = [sceneOf(view), this.screen];
        const running = result ? undefined : scene;
        this.screen = screen;
        this.lands.follow(view);
        this.map.update(map);
        this.result.update(result ? scene : undefined, result);
        const stars = (home?.stages ?? map)?.stars ?? result?.stage?.totalStars;
        if (stars !== undefined) this.ui.counters.set("stageStars", stars);
        if (home?.stages) this.home.update(home.stages.due);

        if (running && !["playing", "paused"].includes(last) && isFresh(running)) this.opening.start(running);
        this.opening.update(running);
        this.overlay.draw(running);
        if (!scene) return;
        this.hud.update(scene);
        if (screen === "paused" && last !== "paused") this.remind(scene);
        if (scene.events.some(({ type }) => type === "hurt")) sting();
    }

    private remind(scene: JourneyScene): void {
        this.reminder.replaceChildren(create("p", "stage-title", ...title(briefOf(scene.stage))), asks(scene, areMet));
    }
}

/** A run that is continued is not, nor is one that the desktop app's page was reloaded in. */
function isFresh({ stage, secondsLeft, hearts }: JourneyScene): boolean {
    return secondsLeft === briefOf(stage).seconds && hearts > 1;
}
