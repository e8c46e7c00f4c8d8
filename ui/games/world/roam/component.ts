import worldPictures from "virtual:art/games/world";
import pictures from "virtual:art/games/world/roam";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { preparePictures } from "../../../base/art/tracing.ts";
import type { Screen, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../../base/component.ts";
import { find } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { button } from "../../../base/widgets/widgets.ts";
import { load as loadGame, type WorldComponent } from "../component.ts";
import { Hud } from "./hud.ts";
import { Palettes } from "./palettes.ts";
import { RoamRenderer } from "./renderer.ts";
import { summary } from "./summary.ts";
import "./roam.css";

function prepare(): Promise<void> {
    return preparePictures({ ...worldPictures, ...pictures });
}

export async function load(context: PageContext): Promise<Component> {
    await prepare();
    return new RoamComponent(context, await loadGame(context));
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await prepare();
    return (look) => new RoamRenderer(() => look);
}

/** Roam's picture, HUD and result. */
class RoamComponent implements Component {
    private readonly renderer = new RoamRenderer(chosenLook);
    private readonly palettes: Palettes;
    private readonly hud: Hud;
    private readonly ui: SharedUi;
    private screen: Screen | undefined;

    constructor({ send, ui }: PageContext, { field, overlay, room }: WorldComponent) {
        this.ui = ui;
        this.hud = new Hud(ui.counters);
        this.palettes = new Palettes(send, () => room.show(false));
        room.onToggle = () => this.palettes.close();
        field.append(this.renderer.root);
        field.addEventListener("pointerdown", () => this.palettes.close());
        // Their order lets the style sheet hide the advice under an open tray or invitation.
        this.hud.root.prepend(this.palettes.root);
        overlay.append(this.hud.root);

        const finish = (className: string) => button("🏁", "finish", className, () => send({ action: "finish" }));
        const [inPlay, inPause] = [finish("plain captioned finish"), finish("plain worded")];
        inPlay.dataset.on = "playing";
        for (const part of [inPlay, inPause]) part.dataset.for = "world";
        for (const part of [this.renderer.root, this.hud.root, inPlay, inPause]) part.dataset.in = "roam";
        find("#tools").prepend(inPlay);
        find("#pause .choices").append(inPause);
    }

    draw(view: View): void {
        const scene = view.scene?.mode === "world-roam" ? view.scene : undefined;
        if (view.screen !== this.screen) this.palettes.close();
        this.screen = view.screen;
        if (!scene) {
            this.hud.clear();
            return;
        }

        const { result } = view.content;
        if (result) {
            this.ui.result.tell({ reason: result.wasStopped ? "youFinished" : "roomGone" });
            this.ui.result.fillDetails(() => [phrase("finished", "small-print"), summary(scene.tally)]);
        }
        this.hud.update(scene, view.language);
        this.palettes.update(scene.chosenFace ?? scene.figures[scene.you]?.status.face ?? "smile", scene.brush);
        this.renderer.draw(view);
    }
}
