import type { Look } from "../../../base/art/look.ts";
import { isOvertaken } from "../../../base/bridge/overtaken.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { Stage } from "../stage/stage.ts";
import { Painter } from "./painter.ts";

/** The meadow on a canvas, for play and for replays alike. */
export class RoamRenderer implements Renderer {
    readonly root: HTMLCanvasElement;
    private readonly stage: Stage;
    private painter: Painter | undefined;
    private view: View | undefined;

    constructor(look: () => Look) {
        this.stage = new Stage(look, () => this.paint());
        this.root = this.stage.canvas;
    }

    draw(view: View): void {
        if (view.scene?.mode !== "world-roam") return;
        this.view = view;
        if (view.scene.land) this.painter = new Painter(this.stage, view.scene.land);
        this.painter?.react(view.scene);
        if (!isOvertaken()) this.paint();
    }

    /** The next scene brings its land, and a fresh painter with it. */
    reset(): void {
        this.painter = undefined;
    }

    private paint(): void {
        const { view } = this;
        if (view?.scene?.mode === "world-roam") this.painter?.paint(view.scene, view.night, view.language);
    }
}
