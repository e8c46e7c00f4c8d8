import { isHighContrast } from "../../../base/art/motion.ts";
import type { View } from "../../../base/bridge/types.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { FlapPainter } from "../painter.ts";
import { drawPair, placePair } from "../pipes.ts";
import { Strips } from "../strips.ts";
import { HARBOUR, QUAY } from "./scenery.ts";

/** The colours of the bands across a pipe, from left to right. */
const DAY = ["#8c2f45", "#ff8f7e", "#ffc4ac", "#ff8f7e", "#f56a62", "#d94c58", "#8c2f45"];
const NIGHT = ["#3a1f5c", "#d777c4", "#f7b4e4", "#d777c4", "#b659b4", "#8f429f", "#3a1f5c"];

/** The sky behind the harbour is the page's. */
export class ClassicPainter extends FlapPainter {
    protected paint(view: View): void {
        const { stage } = this;
        const scene = view.scene?.mode === "flap-classic" ? view.scene : undefined;
        const world = scene?.flight ?? AT_HOME;
        const frame = frameFor(stage, world);
        const strips = new Strips(stage, frame, world.distance, this.colour);
        if (!isHighContrast()) strips.drawBehind(HARBOUR);
        const colours = view.night && !isHighContrast() ? NIGHT : DAY;
        for (const pipe of scene?.pipes ?? []) drawPair(stage, frame, placePair(frame, world, pipe), { colours });
        strips.drawGround(QUAY, "soil");
        if (scene?.flight.ghost) this.bird.drawGhost(frame, scene.flight.ghost);
        if (scene) this.bird.draw(frame, scene.flight, view.now, view.screen === "ready");
    }

    private readonly colour = (name: string): string => getComputedStyle(this.root).getPropertyValue(`--${name}`);
}
