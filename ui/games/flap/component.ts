import pictures from "virtual:art/games/flap";
import { diorama, type Piece } from "../../base/art/diorama.ts";
import { chosenLook, type Look } from "../../base/art/look.ts";
import { bump, shake } from "../../base/art/motion.ts";
import { picture } from "../../base/art/pictures.ts";
import { preparePictures } from "../../base/art/surface.ts";
import type { FlapEvent, View } from "../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../base/component.ts";
import { create, find, onChange, show } from "../../base/dom.ts";
import { controlName } from "../../base/input/key-names.ts";
import { phrase, setPhrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";
import { FACTS } from "./facts.ts";
import { award, medal, shelf } from "./medals.ts";
import { FlapPainter } from "./painter.ts";
import "./flap.css";

const HERO: Piece[] = [
    ["", 0, 92, 110, "cloud-bank"],
    ["🐤", -66, 44, 42, "mirrored"],
    ["🎈", 42, 22, 42],
    ["🎈", 72, 50, 28, "mirrored"],
];

export async function load(context: PageContext): Promise<Component> {
    await preparePictures(pictures);
    return new FlapComponent(context);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await preparePictures(pictures);
    return (look) => new FlapPainter(() => look);
}

/** The controls and the home of every mode, and the rest of Classic. */
class FlapComponent implements Component {
    private readonly painter = new FlapPainter(chosenLook);
    private readonly race: HTMLElement;
    private readonly hint = create("span", "");
    private readonly ready = create(
        "div",
        "ready",
        phrase("getReady", "outlined"),
        create("p", "pill", picture("👆"), this.hint),
    );
    private readonly root = create("section", "layer flap", this.painter.root, this.ready);
    private readonly shelf = create("p", "pill shelf");
    private readonly ui: SharedUi;
    private view: View | undefined;

    constructor({ send, ui }: PageContext) {
        this.ui = ui;
        this.race = button("👻", "ghost", "plain captioned race", () => send({ home: "ghost" }));
        const hero = diorama(HERO, true);
        FACTS.append(this.shelf, this.race);
        for (const part of [this.root, hero, FACTS]) part.dataset.for = "flap";
        this.painter.root.dataset.in = "classic";
        // Over the canvas of any other mode, which therefore needs no controls of its own.
        find("#hud").before(this.root);
        find("#home .hero").prepend(hero);
        find("#home .facts").append(FACTS);
        ui.showWhatApplies();
        this.root.addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: "primary" }, event.timeStamp);
        });
    }

    draw(view: View): void {
        const scene = view.scene?.game === "flap" ? view.scene : undefined;
        const [previous, isClassic] = [this.view, view.mode === "classic"];
        this.view = view;
        show(this.race, view.content.home?.hasGhost === true);
        this.showReady(view.screen === "ready");
        if (view.screen === "home") {
            this.shelf.replaceChildren(...shelf(view.content.home?.counts ?? {}));
            show(this.shelf, isClassic && this.shelf.querySelector(".medal:not(.unearned)") !== null);
        }
        if (!isClassic) return;
        if (scene && view.screen === "over" && previous?.screen !== "over") this.ui.result.setDetails(...award(scene));
        if (scene) for (const event of scene.events) this.react(event);
        this.painter.draw(view);
    }

    private readonly showReady = onChange((isReady: boolean) => {
        this.ready.hidden = !isReady;
        setPhrase(this.hint, "flapHint", controlName("action"));
    });

    private react(event: FlapEvent): void {
        if (event.type === "hit") shake(this.painter.root, 1.05);
        if (event.type === "earned") {
            const toast = this.root.appendChild(create("div", "earned", medal(event.medal)));
            bump(toast, 2);
            toast.animate({ opacity: [1, 1, 1, 0] }, 1600).onfinish = () => toast.remove();
        }
    }
}
