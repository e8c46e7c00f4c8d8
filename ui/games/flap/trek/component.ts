import flapPictures from "virtual:art/games/flap";
import pictures from "virtual:art/games/flap/trek";
import { diorama, type Piece } from "../../../base/art/diorama.ts";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { shake } from "../../../base/art/motion.ts";
import { preparePictures } from "../../../base/art/tracing.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../../base/component.ts";
import { create, find } from "../../../base/dom.ts";
import { load as loadGame } from "../component.ts";
import { Hud } from "./hud.ts";
import { TrekPainter } from "./painter.ts";
import { routeCard, twistsMet } from "./route.ts";
import "./trek.css";

/** Beside what Flap's home has already. */
const HERO: Piece[] = [
    ["⭐", -42, 12, 20],
    ["⭐", -92, 78, 16],
];

function prepare(): Promise<void> {
    return preparePictures({ ...flapPictures, ...pictures });
}

export async function load(context: PageContext): Promise<Component> {
    await prepare();
    await loadGame(context);
    return new TrekComponent(context.ui);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await prepare();
    return (look) => new TrekPainter(() => look);
}

/** Trek's picture, HUD and result. Flap's own component lies over it, and takes the controls. */
class TrekComponent implements Component {
    private readonly painter = new TrekPainter(chosenLook);
    private readonly hud = new Hud();
    private readonly shelf = create("p", "pill trek-shelf");

    constructor(private readonly ui: SharedUi) {
        const root = create("section", "layer trek", this.painter.root, this.hud.root);
        const hero = diorama(HERO, true);
        for (const part of [root, hero, this.shelf]) Object.assign(part.dataset, { for: "flap", in: "trek" });
        this.hud.root.dataset.on = "playing paused";
        find("main").prepend(root);
        find("#home .hero").append(hero);
        find("#home .facts").append(this.shelf);
    }

    draw(view: View): void {
        const trek = view.scene?.mode === "flap-trek" ? view.scene : undefined;
        if (view.screen === "home") this.shelf.replaceChildren(...twistsMet(view.content.home?.counts ?? {}));
        if (trek) this.hud.update(trek);
        if (trek && view.screen === "over") this.ui.result.fillDetails(() => [routeCard(trek)]);
        if (trek?.events.some(({ type }) => type === "hit" || type === "shieldSpent")) shake(this.painter.root, 1.05);
        if (!view.content.viewer) this.painter.draw(view);
    }
}
