import pictures from "virtual:art/world";
import { preparePictures, Surface } from "../art/surface.ts";
import type { View } from "../bridge/types.ts";
import { create, find } from "../dom.ts";
import type { UIManager } from "../menus/ui-manager.ts";
import { button } from "../menus/widgets.ts";
import type { Stage, StageContext } from "../stage.ts";
import { phrase } from "../text/text.ts";
import { Controls } from "./controls.ts";
import { duellists, lifetime, summary } from "./home.ts";
import { Hud } from "./hud.ts";
import { Lobby } from "./lobby.ts";
import { Painter } from "./painter.ts";
import { Palettes } from "./palettes.ts";
import { RoomCard } from "./room-card.ts";
import "./world.css";
import "./online.css";

export async function load(context: StageContext): Promise<Stage> {
    await preparePictures(pictures);
    return new WorldStage(context);
}

class WorldStage implements Stage {
    private readonly surface: Surface;
    private readonly field = create("div", "layer field");
    private readonly meadow = create("div", "layer", this.field);
    private readonly lifetime = create("p", "pill lifetime");
    private readonly controls: Controls;
    private readonly palettes: Palettes;
    private readonly hud: Hud;
    private readonly lobby: Lobby;
    private readonly room = new RoomCard();
    private readonly warning = create("p", "pill live-warning", phrase("roomGoesOn"));
    private readonly ui: UIManager;
    private painter: Painter | undefined;
    private view: View | undefined;

    constructor({ send, post, ui }: StageContext) {
        this.ui = ui;
        this.surface = new Surface(() => this.paint());
        this.controls = new Controls(this.field, send, post);
        this.palettes = new Palettes(send);
        this.hud = new Hud(ui.counters);
        this.lobby = new Lobby(send);
        this.field.append(this.surface.canvas);
        this.field.addEventListener("pointerdown", () => this.palettes.close());
        this.hud.root.append(this.controls.stick, this.palettes.root, this.room.root);
        this.meadow.append(this.hud.root);
        this.meadow.hidden = true;

        const root = create("section", "layer world", this.meadow);
        new ResizeObserver(() => root.clientHeight && send({ resize: root.clientWidth / root.clientHeight })).observe(
            root,
        );
        const finish = button("🏁", "finish", "plain worded", () => send({ action: "finish" }));
        const hero = duellists();
        for (const part of [root, hero, this.lifetime, this.lobby.doors, finish]) part.dataset.for = "world";
        find("main").prepend(root);
        find("#home .hero").prepend(hero);
        find("#home .facts").append(this.lifetime, this.lobby.doors);
        find("#pause").append(this.warning);
        this.warning.hidden = true;
        find("#pause .choices").append(finish);
        ui.showOnlyChosenGame();
    }

    draw(view: View): void {
        const scene = view.scene?.game === "world" ? view.scene : undefined;
        const screenChanged = view.screen !== this.view?.screen;
        this.view = view;
        this.controls.update(view.screen === "playing");
        if (screenChanged) {
            this.meadow.hidden = !scene;
            this.hud.root.hidden = view.screen === "over";
            this.warning.hidden = view.online.room === null;
            this.palettes.close();
        }
        if (view.screen === "home") this.lifetime.replaceChildren(...lifetime(view.counts));
        this.lobby.update(view.online);
        this.room.update(
            view.online.room,
            scene?.figures.filter(({ status }) => status.driver === "human").length === 1,
        );
        if (!scene) return;

        if (scene.land) this.painter = new Painter(this.surface, scene.land);
        if (screenChanged && view.screen === "over") this.ui.result.setDetails(...summary(scene.tally));
        this.hud.update(scene, view.language);
        this.palettes.update(scene.figures[scene.you]?.status.face ?? "smile", scene.brush);
        this.painter?.react(scene);
        this.paint();
    }

    private paint(): void {
        const { view } = this;
        if (view?.scene?.game === "world") this.painter?.paint(view.scene, view.night, view.language);
    }
}
