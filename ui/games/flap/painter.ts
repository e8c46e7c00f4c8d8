import type { Look } from "../../base/art/look.ts";
import { isHighContrast } from "../../base/art/motion.ts";
import { Surface } from "../../base/art/surface.ts";
import type { View } from "../../base/bridge/types.ts";
import type { Renderer } from "../../base/component.ts";
import { BirdPainter } from "./bird.ts";
import { AT_HOME, frameFor } from "./frame.ts";
import { drawPipes } from "./pipes.ts";
import { Scenery } from "./scenery.ts";

/** Paints Flap on a canvas, for play and for replays alike. */
export class FlapPainter implements Renderer {
    readonly root: HTMLCanvasElement;
    private readonly surface: Surface;
    private readonly scenery: Scenery;
    private bird: BirdPainter;
    private view: View | undefined;
    private theme = "";

    constructor(look: () => Look) {
        this.surface = new Surface(() => {
            this.scenery.reset();
            this.paint();
        }, look);
        this.root = this.surface.canvas;
        this.scenery = new Scenery(this.surface);
        this.bird = new BirdPainter(this.surface);
    }

    draw(view: View): void {
        this.view = view;
        const theme = `${view.night} ${isHighContrast()}`;
        if (theme !== this.theme) this.scenery.reset();
        this.theme = theme;
        if (view.scene?.game === "flap") {
            for (const { type } of view.scene.events) {
                if (type === "flapped") this.bird.flap(view.scene, view.now);
                if (type === "hit") this.bird.hit(view.scene.bird, view.now);
            }
        }
        this.paint();
    }

    reset(): void {
        this.bird = new BirdPainter(this.surface);
    }

    private paint(): void {
        const { view, surface } = this;
        if (!view) return;
        const scene = view.scene?.game === "flap" ? view.scene : undefined;
        const { distance, ...world } = scene ?? AT_HOME;
        const frame = frameFor(surface.canvas, world);
        surface.pen.clearRect(0, 0, frame.width, frame.height);
        if (!isHighContrast()) this.scenery.drawHarbour(frame, distance);
        if (scene) drawPipes(surface.pen, frame, scene, view.night && !isHighContrast());
        this.scenery.drawGround(frame, distance);
        if (scene?.ghost) this.bird.drawGhost(frame, scene.ghost);
        if (scene) this.bird.draw(frame, scene, view.now, view.screen === "ready");
    }
}
