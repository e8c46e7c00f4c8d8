import type { Look } from "../../../base/art/look.ts";
import { isHighContrast } from "../../../base/art/motion.ts";
import { Surface } from "../../../base/art/surface.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { BirdPainter } from "../bird.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { drawPair, placePair } from "../pipes.ts";
import { Scenery } from "./scenery.ts";

/** The colours of the bands across a pipe, from left to right. */
const DAY = ["#8c2f45", "#ff8f7e", "#ffc4ac", "#ff8f7e", "#f56a62", "#d94c58", "#8c2f45"];
const NIGHT = ["#3a1f5c", "#d777c4", "#f7b4e4", "#d777c4", "#b659b4", "#8f429f", "#3a1f5c"];

/** Paints Classic on a canvas, for play and for replays alike. */
export class ClassicPainter implements Renderer {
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
        if (view.scene?.mode === "flap-classic") {
            for (const { type } of view.scene.events) {
                if (type === "flapped") this.bird.flap(view.scene.flight, view.now);
                if (type === "hit") this.bird.hit(view.scene.flight.bird, view.now);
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
        const scene = view.scene?.mode === "flap-classic" ? view.scene : undefined;
        const { distance, ...world } = scene?.flight ?? AT_HOME;
        const frame = frameFor(surface.canvas, world);
        surface.pen.clearRect(0, 0, frame.width, frame.height);
        if (!isHighContrast()) this.scenery.drawHarbour(frame, distance);
        const colours = view.night && !isHighContrast() ? NIGHT : DAY;
        for (const pipe of scene?.pipes ?? []) drawPair(surface.pen, frame, placePair(frame, world, pipe), colours);
        this.scenery.drawGround(frame, distance);
        if (scene?.flight.ghost) this.bird.drawGhost(frame, scene.flight.ghost);
        if (scene) this.bird.draw(frame, scene.flight, view.now, view.screen === "ready");
    }
}
