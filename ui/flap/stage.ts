import pictures from "virtual:art/flap";
import { chosenLook, type Look } from "../base/art/look.ts";
import { bump, shake } from "../base/art/motion.ts";
import { picture } from "../base/art/pictures.ts";
import { preparePictures } from "../base/art/surface.ts";
import type { FlapEvent, View } from "../base/bridge/types.ts";
import { create, find, onChange, show } from "../base/dom.ts";
import type { Renderer, SharedUi, Stage, StageContext } from "../base/stage.ts";
import { phrase } from "../base/text/text.ts";
import { button } from "../base/widgets/widgets.ts";
import { award, medal, shelf } from "./medals.ts";
import { FlapPainter } from "./painter.ts";
import "./flap.css";

export async function load(context: StageContext): Promise<Stage> {
    await preparePictures(pictures);
    return new FlapStage(context);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await preparePictures(pictures);
    return (look) => new FlapPainter(() => look);
}

class FlapStage implements Stage {
    private readonly painter = new FlapPainter(chosenLook);
    private readonly race: HTMLElement;
    private readonly ready = create(
        "div",
        "ready",
        phrase("getReady", "outlined"),
        create("p", "pill", picture("👆"), phrase("flapHint")),
    );
    private readonly root = create("section", "layer flap", this.painter.root, this.ready);
    private readonly shelf = create("p", "pill shelf");
    private readonly ui: SharedUi;
    private view: View | undefined;

    constructor({ send, ui }: StageContext) {
        this.ui = ui;
        const mascot = create("div", "mascot", picture("🐤"));
        this.race = button("👻", "ghost", "plain race", () => send({ action: "ghost" }));
        const perch = create("div", "", this.race);
        find("#home .hero").append(perch);
        for (const part of [this.root, mascot, perch, this.shelf]) part.dataset.for = "flap";
        find("main").prepend(this.root);
        find("#home .hero").prepend(mascot);
        find("#home .facts").append(this.shelf);
        ui.showWhatApplies();
        this.root.addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: "primary" }, event.timeStamp);
        });
    }

    draw(view: View): void {
        const scene = view.scene?.game === "flap" ? view.scene : undefined;
        const previous = this.view;
        this.view = view;
        show(this.race, view.records?.hasGhost === true);
        this.showReady(view.screen === "ready");
        if (view.screen === "home") this.shelf.replaceChildren(...shelf(view.records?.counts ?? {}));
        if (scene && view.screen === "over" && previous?.screen !== "over") this.ui.result.setDetails(...award(scene));
        if (scene) for (const event of scene.events) this.react(event);
        this.painter.draw(view);
    }

    private readonly showReady = onChange((isReady: boolean) => {
        this.ready.hidden = !isReady;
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
