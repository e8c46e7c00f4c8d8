import pictures from "virtual:art/games/world";
import { chosenLook, type Look } from "../../base/art/look.ts";
import { preparePictures } from "../../base/art/surface.ts";
import type { View } from "../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../base/component.ts";
import { create, find, onChange } from "../../base/dom.ts";
import { type Phrase, setPhrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";
import { Controls } from "./controls.ts";
import { glade } from "./glade.ts";
import { duellists, summary } from "./home.ts";
import { Hud } from "./hud.ts";
import { Lobby } from "./lobby.ts";
import { Palettes } from "./palettes.ts";
import { WorldRenderer } from "./renderer.ts";
import { RoomCard } from "./room-card.ts";
import "./world.css";
import "./online.css";

export async function load(context: PageContext): Promise<Component> {
    await preparePictures(pictures);
    return new WorldComponent(context);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await preparePictures(pictures);
    return (look) => new WorldRenderer(() => look);
}

class WorldComponent implements Component {
    private readonly renderer = new WorldRenderer(chosenLook);
    private readonly field = create("div", "layer field");
    private readonly meadow = create("div", "layer", this.field);
    /** The field, the stick and the room serve every mode. Another mode's canvas lies under them. */
    private readonly overlay = create("div", "layer world-overlay");
    private readonly controls: Controls;
    private readonly palettes: Palettes;
    private readonly hud: Hud;
    private readonly lobby: Lobby;
    private readonly room = new RoomCard(() => this.palettes.close());
    private readonly warning = create("p", "pill live-warning");
    private readonly warn = onChange((warning: Phrase) => setPhrase(this.warning, warning));
    private readonly ui: SharedUi;
    private view: View | undefined;

    constructor({ send, post, ui }: PageContext) {
        this.ui = ui;
        this.controls = new Controls(this.field, send, post);
        this.palettes = new Palettes(send, () => this.room.show(false));
        this.hud = new Hud(ui.counters);
        this.lobby = new Lobby(send);
        this.field.append(this.renderer.root);
        this.field.addEventListener("pointerdown", () => this.palettes.close());
        // Their order lets the style sheet hide the advice under an open tray or invitation.
        this.hud.root.prepend(this.palettes.root);
        this.overlay.append(this.controls.stick, this.room.root, this.hud.root);
        this.meadow.append(this.overlay);
        this.meadow.hidden = true;

        const root = create("section", "layer world", this.meadow);
        new ResizeObserver(() => root.clientHeight && send({ resize: root.clientWidth / root.clientHeight })).observe(
            root,
        );
        const finish = (className: string) => button("🏁", "finish", className, () => send({ action: "finish" }));
        const [inPlay, inPause] = [finish("plain captioned finish"), finish("plain worded")];
        inPlay.dataset.on = "playing";
        const [hero, place] = [duellists(), glade()];
        for (const part of [root, hero, place, this.lobby.doors, inPlay, inPause]) part.dataset.for = "world";
        for (const part of [this.renderer.root, this.hud.root, inPlay, inPause]) part.dataset.in = "roam";
        find("#backdrop").append(place);
        find("#tools").prepend(inPlay);
        find("#hud").before(root);
        find("#home .hero").prepend(hero);
        find("#home .facts").append(this.lobby.doors);
        find("#pause").append(this.warning);
        this.warning.hidden = true;
        find("#pause .choices").append(inPause);
        ui.showWhatApplies();
    }

    draw(view: View): void {
        const scene = view.scene?.game === "world" ? view.scene : undefined;
        const screenChanged = view.screen !== this.view?.screen;
        if (screenChanged && this.view?.screen === "ready") this.room.show(false);
        this.view = view;
        this.controls.update(view.screen === "playing");
        if (screenChanged) {
            this.meadow.hidden = !scene;
            this.overlay.hidden = view.screen === "over";
            this.warning.hidden = view.online.room === null;
            this.palettes.close();
        }
        this.warn(view.online.room?.connection === "rejoining" ? "rejoining" : "roomGoesOn");
        this.lobby.update(view.online);
        if (view.screen === "friends") this.room.expect();
        this.room.update(
            view.online,
            (scene?.figures.filter(({ status }) => status.driver === "human").length ?? 1) === 1,
        );
        if (!scene || scene.party) {
            this.hud.clear();
            return;
        }

        if (screenChanged && view.screen === "over") this.ui.result.setDetails(...summary(scene.tally));
        this.hud.update(scene, view.language);
        this.palettes.update(scene.chosenFace ?? scene.figures[scene.you]?.status.face ?? "smile", scene.brush);
        this.renderer.draw(view);
    }
}
