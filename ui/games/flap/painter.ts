import type { Look } from "../../base/art/look.ts";
import { isHighContrast } from "../../base/art/motion.ts";
import { Surface } from "../../base/art/surface.ts";
import type { View } from "../../base/bridge/types.ts";
import type { Renderer } from "../../base/component.ts";
import { BirdPainter } from "./bird.ts";

/** Paints a mode on a canvas, for play and for replays alike. It keeps the latest view, to paint again at a new size. */
export abstract class FlapPainter implements Renderer {
    readonly root: HTMLCanvasElement;
    protected readonly surface: Surface;
    protected bird: BirdPainter;
    private view: View | undefined;
    private theme = "";

    constructor(look: () => Look) {
        this.surface = new Surface(() => {
            this.forgetScenery();
            if (this.view) this.paint(this.view);
        }, look);
        this.root = this.surface.canvas;
        this.bird = new BirdPainter(this.surface);
    }

    draw(view: View): void {
        this.view = view;
        const theme = `${view.night} ${isHighContrast()}`;
        if (theme !== this.theme) this.forgetScenery();
        this.theme = theme;
        if (view.scene && "flight" in view.scene) {
            for (const { type } of view.scene.events) {
                if (type === "flapped") this.bird.flap(view.scene.flight, view.now);
                if (type === "hit") this.bird.hit(view.scene.flight.bird, view.now);
            }
        }
        this.paint(view);
    }

    reset(): void {
        this.bird = new BirdPainter(this.surface);
    }

    /** Drops the pictures that were painted for another size, time of day or contrast. */
    protected abstract forgetScenery(): void;

    protected abstract paint(view: View): void;
}
