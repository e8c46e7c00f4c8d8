import flapPictures from "virtual:art/games/flap";
import pictures from "virtual:art/games/flap/trek";
import { diorama, type Piece } from "../../../base/art/diorama.ts";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { shake } from "../../../base/art/motion.ts";
import { preparePictures } from "../../../base/art/tracing.ts";
import type { Scene, TrekScene, View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../../base/component.ts";
import { create, find, show } from "../../../base/dom.ts";
import { MatchCode } from "../../../base/together/match-code.ts";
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
    return new TrekComponent(context);
}

export async function loadRenderer(scene: Scene["mode"]): Promise<(look: Look) => Renderer> {
    await prepare();
    if (scene === "flap-race") return (await import("./race/component.ts")).loadRenderer();
    return (look) => new TrekPainter(() => look);
}

/** Trek's picture, HUD and result. Flap's own component lies over it, and takes the controls. */
class TrekComponent implements Component {
    private readonly painter = new TrekPainter(chosenLook);
    private readonly hud = new Hud();
    private readonly solo = create("div", "layer", this.painter.root, this.hud.root);
    private readonly root = create("section", "layer trek", this.solo);
    private readonly shelf = create("p", "pill trek-shelf");
    private readonly race: MatchCode;
    private readonly ui: SharedUi;

    constructor({ send, ui }: PageContext) {
        this.ui = ui;
        this.race = new MatchCode(send, async () => (await import("./race/component.ts")).load(this.root));
        const hero = diorama(HERO, true);
        for (const part of [this.root, hero, this.shelf]) Object.assign(part.dataset, { for: "flap", in: "trek" });
        this.hud.root.dataset.on = "playing paused";
        find("main").prepend(this.root);
        find("#home .hero").append(hero);
        find("#home .facts").append(this.shelf);
    }

    get isLoading(): boolean {
        return this.race.isLoading;
    }

    draw(view: View): void {
        const { scene } = view;
        if (view.screen === "home") this.shelf.replaceChildren(...twistsMet(view.content.home?.counts ?? {}));
        const isRace = scene?.mode === "flap-race";
        show(this.solo, !isRace);
        this.race.draw(view);
        if (scene?.mode === "flap-trek") this.drawRun(scene, view);
        if (!isRace && !view.content.viewer) this.painter.draw(view);
    }

    private drawRun(trek: TrekScene, { screen }: View): void {
        this.hud.update(trek);
        if (screen === "over") this.ui.result.fillDetails(() => [routeCard(trek)]);
        if (trek.events.some(({ type }) => type === "hit" || type === "shieldSpent")) shake(this.painter.root, 1.05);
    }
}
