import { chosenLook } from "../../../base/art/look.ts";
import type { JourneyScene, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, SharedUi } from "../../../base/component.ts";
import { create, find } from "../../../base/dom.ts";
import { button } from "../../../base/widgets/widgets.ts";
import { catchComponent } from "../component.ts";
import { sting } from "../sting.ts";
import { Strokes } from "../strokes.ts";
import { Advice } from "./advice.ts";
import { aimLine, keysLine, title } from "./asks.ts";
import { sceneOf } from "./briefs.ts";
import { Callouts } from "./callouts.ts";
import { Cheers } from "./cheers.ts";
import { Home } from "./home.ts";
import { Hud } from "./hud.ts";
import { Lands } from "./lands.ts";
import { MadeResult } from "./made-result.ts";
import { StageMap } from "./map.ts";
import { StarMeter } from "./meter.ts";
import { Overlay } from "./overlay.ts";
import { Result } from "./result.ts";
import { WonStars } from "./story.ts";
import { WayBack } from "./way-back.ts";
import "./hud.css";
import "./screens.css";

/** On the sky's clock. A run that is first seen later than this was continued, or the desktop app's page was reloaded. */
const OPENING_MS = 500;

export function load(context: PageContext): Component {
    return new JourneyComponent(context);
}

/** All that Journey draws over Catch's sky, and on the shared screens. */
class JourneyComponent implements Component {
    private readonly overlay = new Overlay(find("#field"), chosenLook);
    private readonly callouts = new Callouts();
    private readonly advice = new Advice();
    private readonly home = new Home();
    private readonly reminder = create("div", "card reminder spare");
    private readonly stars = new WonStars();
    private readonly hud: Hud;
    private readonly strokes: Strokes;
    private readonly cheers: Cheers;
    private readonly result: Result;
    private readonly madeResult: MadeResult;
    private readonly wayBack: WayBack;
    private readonly map: StageMap;
    private readonly lands: Lands;
    private readonly ui: SharedUi;
    private screen = "";
    /** The sky's clock at the last view, or infinity if no stage was being played. */
    private travel = Infinity;

    constructor(context: PageContext) {
        const { send, ui } = context;
        this.ui = ui;
        this.hud = new Hud(ui.counters);
        this.strokes = new Strokes(send);
        this.cheers = new Cheers(catchComponent(context).playfield);
        this.result = new Result(context, this.stars);
        this.madeResult = new MadeResult(context, this.stars);
        this.wayBack = new WayBack(send, "plain captioned");
        this.lands = new Lands(send, () => this.map.addScenery());
        this.map = new StageMap(send, this.lands.fetch);
        this.hud.corner.dataset.on = this.hud.recipe.dataset.on = "playing";
        const mapButton = button("🗺️", "map", "calm captioned beside", () => send({ go: "map" }));
        const homes: [HTMLElement, InsertPosition, string][] = [
            [this.overlay.weather, "afterbegin", "#catch"],
            [this.strokes.root, "beforeend", "#catch"],
            [this.hud.corner, "beforebegin", "#room"],
            [this.hud.root, "beforeend", "#hud"],
            [this.hud.recipe, "afterbegin", "#advice"],
            [this.callouts.root, "beforebegin", "#banners"],
            [this.advice.root, "beforeend", "#advice"],
            [this.home.hero, "beforeend", "#home .hero"],
            [this.home.sign, "beforeend", "#home .facts"],
            [this.home.stars, "beforeend", "#home .facts"],
            [mapButton, "beforeend", "#home .launch"],
            [this.wayBack.root, "afterend", "#pause [data-action=home]"],
            [this.reminder, "beforeend", "#pause"],
            [this.stars.root, "beforebegin", "#over .final"],
        ];
        for (const [part, position, anchor] of homes) {
            part.dataset.in = "journey";
            find(anchor).insertAdjacentElement(position, part);
        }
        find("#tools").before(this.map.root);
        ui.counters.redraw();
    }

    get isLoading(): boolean {
        return this.lands.isDueComing;
    }

    draw(view: View): void {
        const {
            screen,
            content: { home, map, play, result },
        } = view;
        const [scene, last] = [sceneOf(view), this.screen];
        this.screen = screen;
        this.lands.follow(view);
        this.map.update(map);
        this.result.update(scene, result);
        this.madeResult.update(scene, result);
        if (play) this.wayBack.leadTo(play.wayBack);
        const stars = (home?.stages ?? map)?.stars ?? result?.stage?.totalStars;
        if (stars !== undefined) this.ui.counters.set("stageStars", stars);
        if (home?.stages) this.home.update(home.stages.due, chosenLook());

        this.play(result ? undefined : scene, view);
        if (scene) this.hud.update(scene);
        if (scene && screen === "paused" && last !== "paused") this.remind(scene);
        if (screen !== "paused" && last === "paused") this.reminder.replaceChildren();
    }

    /** `scene` is that of a stage that is being played. */
    private play(scene: JourneyScene | undefined, { screen, pace }: View): void {
        const travel = scene?.sky.travel ?? Infinity;
        if (scene && travel < Math.min(this.travel, OPENING_MS)) {
            this.callouts.open(scene);
            this.advice.open(scene);
        }
        this.travel = travel;
        this.strokes.update(screen === "playing" ? scene?.sky.field : undefined);
        this.callouts.update(scene);
        this.advice.update(scene, pace);
        this.overlay.draw(scene, pace);
        this.cheers.draw(scene);
        if (scene?.events.some(({ type }) => type === "hurt")) sting();
    }

    private remind({ stage, aim, meter }: JourneyScene): void {
        const asks = create("div", "asks", aimLine(aim), StarMeter.of(meter, aim).root);
        this.reminder.replaceChildren(create("p", "stage-title", ...title(stage)), asks, keysLine());
    }
}
