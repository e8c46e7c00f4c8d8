import pictures from "virtual:art/flap";
import { bump, shake } from "../art/motion.ts";
import { picture } from "../art/pictures.ts";
import { preparePictures, Surface } from "../art/surface.ts";
import type { FlapEvent, FlapScene, View } from "../bridge/types.ts";
import { create, find, onChange } from "../dom.ts";
import type { UIManager } from "../menus/ui-manager.ts";
import type { Stage, StageContext } from "../stage.ts";
import { phrase } from "../text/text.ts";
import { BirdPainter } from "./bird.ts";
import { frameFor } from "./frame.ts";
import { award, medal, shelf } from "./medals.ts";
import { drawPipes } from "./pipes.ts";
import { Scenery } from "./scenery.ts";
import "./flap.css";

/** The scenery behind the home screen, where there is no run to ask. */
const AT_HOME = { width: 0.72, ground: 0.9, distance: 0 };

export async function load(context: StageContext): Promise<Stage> {
    await preparePictures(pictures);
    return new FlapStage(context);
}

class FlapStage implements Stage {
    private readonly surface = new Surface(() => {
        this.scenery.forget();
        if (this.view) this.paint(this.view);
    });
    private readonly scenery = new Scenery(this.surface);
    private readonly bird = new BirdPainter(this.surface);
    private readonly ready = create(
        "div",
        "ready",
        phrase("getReady", "outlined"),
        create("p", "pill", picture("👆"), phrase("flapHint")),
    );
    private readonly root = create("section", "layer flap", this.surface.canvas, this.ready);
    private readonly shelf = create("p", "pill shelf");
    private readonly ui: UIManager;
    private view: View | undefined;

    constructor({ send, ui }: StageContext) {
        this.ui = ui;
        const mascot = create("div", "mascot", picture("🐤"));
        for (const part of [this.root, mascot, this.shelf]) part.dataset.for = "flap";
        find("main").prepend(this.root);
        find("#home .hero").prepend(mascot);
        find("#home .facts").append(this.shelf);
        ui.showOnlyChosenGame();
        this.root.addEventListener("pointerdown", (event) => {
            if (event.button === 0) send({ control: "primary" }, event.timeStamp);
        });
    }

    draw(view: View): void {
        const scene = view.scene?.game === "flap" ? view.scene : undefined;
        const previous = this.view;
        this.view = view;
        if (view.night !== previous?.night) this.scenery.forget();
        this.showReady(view.screen === "ready");
        if (view.screen === "home") this.shelf.replaceChildren(...shelf(view.counts));
        if (scene && view.screen === "over" && previous?.screen !== "over") this.ui.result.setDetails(...award(scene));
        if (scene) for (const event of scene.events) this.react(event, scene, view.now);
        this.paint(view);
    }

    private readonly showReady = onChange((isReady: boolean) => {
        this.ready.hidden = !isReady;
    });

    private paint(view: View): void {
        const scene = view.scene?.game === "flap" ? view.scene : undefined;
        const { distance, ...world } = scene ?? AT_HOME;
        const frame = frameFor(this.surface.canvas, world);
        this.surface.pen.clearRect(0, 0, frame.width, frame.height);
        this.scenery.drawHills(frame, distance);
        if (scene) drawPipes(this.surface.pen, frame, scene, view.night);
        this.scenery.drawGround(frame, distance);
        if (scene) this.bird.draw(frame, scene, view.now, view.screen === "ready");
    }

    private react(event: FlapEvent, scene: FlapScene, now: number): void {
        if (event.type === "flapped") this.bird.flap(scene, now);
        if (event.type === "hit") {
            this.bird.hit(scene.bird, now);
            shake(this.surface.canvas);
        }
        if (event.type === "earned") {
            const toast = this.root.appendChild(create("div", "earned", medal(event.medal)));
            bump(toast, 2);
            toast.animate({ opacity: [1, 1, 1, 0] }, 1600).onfinish = () => toast.remove();
        }
    }
}
