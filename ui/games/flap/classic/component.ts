import flapPictures from "virtual:art/games/flap";
import pictures from "virtual:art/games/flap/classic";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { bump, shake } from "../../../base/art/motion.ts";
import { preparePictures } from "../../../base/art/tracing.ts";
import type { FlapEvent, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../../base/component.ts";
import { create, find } from "../../../base/dom.ts";
import { type FlapComponent, load as loadGame } from "../component.ts";
import { award, medal, shelf } from "./medals.ts";
import { ClassicPainter } from "./painter.ts";
import "./classic.css";

function prepare(): Promise<void> {
    return preparePictures({ ...flapPictures, ...pictures });
}

export async function load(context: PageContext): Promise<Component> {
    await prepare();
    return new ClassicComponent(context.ui, await loadGame(context));
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await prepare();
    return (look) => new ClassicPainter(() => look);
}

/** Classic's picture and its medals. */
class ClassicComponent implements Component {
    private readonly painter = new ClassicPainter(chosenLook);
    private readonly shelf = create("p", "pill medal-shelf");

    constructor(
        private readonly ui: SharedUi,
        private readonly game: FlapComponent,
    ) {
        for (const part of [this.painter.root, this.shelf]) Object.assign(part.dataset, { for: "flap", in: "classic" });
        game.root.prepend(this.painter.root);
        find("#home .facts").append(this.shelf);
    }

    draw(view: View): void {
        const scene = view.scene?.mode === "flap-classic" ? view.scene : undefined;
        if (view.screen === "home") this.shelf.replaceChildren(...shelf(view.content.home?.counts ?? {}));
        if (scene && view.screen === "over") this.ui.result.fillDetails(() => award(scene));
        for (const event of scene?.events ?? []) this.react(event);
        if (!view.content.viewer) this.painter.draw(view);
    }

    private react(event: FlapEvent): void {
        if (event.type === "hit") shake(this.painter.root, 1.05);
        if (event.type === "earned") {
            const toast = this.game.root.appendChild(create("div", "earned", medal(event.medal)));
            bump(toast, 2);
            toast.animate({ opacity: [1, 1, 1, 0] }, 1600).onfinish = () => toast.remove();
        }
    }
}
