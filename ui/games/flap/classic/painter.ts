import { isHighContrast } from "../../../base/art/motion.ts";
import type { View } from "../../../base/bridge/types.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { FlapPainter } from "../painter.ts";
import { drawPair, placePair } from "../pipes.ts";
import { Scenery } from "./scenery.ts";

/** The colours of the bands across a pipe, from left to right. */
const DAY = ["#8c2f45", "#ff8f7e", "#ffc4ac", "#ff8f7e", "#f56a62", "#d94c58", "#8c2f45"];
const NIGHT = ["#3a1f5c", "#d777c4", "#f7b4e4", "#d777c4", "#b659b4", "#8f429f", "#3a1f5c"];

export class ClassicPainter extends FlapPainter {
    private scenery = new Scenery(this.surface);

    protected forgetScenery(): void {
        this.scenery = new Scenery(this.surface);
    }

    protected paint(view: View): void {
        const { surface } = this;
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
