import type { View } from "../../base/bridge/types.ts";
import { BirdPainter } from "./bird.ts";
import { StagePainter } from "./stage/painter.ts";

/** Draws a mode that has one bird. */
export abstract class FlapPainter extends StagePainter {
    protected bird = new BirdPainter(this.stage);

    reset(): void {
        this.bird = new BirdPainter(this.stage);
    }

    protected note({ scene, now }: View): void {
        if (scene && "flight" in scene) for (const { type } of scene.events) this.bird.note(type, scene.flight, now);
    }
}
