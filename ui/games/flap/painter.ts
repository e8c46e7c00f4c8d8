import type { Look } from "../../base/art/look.ts";
import { isHighContrast } from "../../base/art/motion.ts";
import { isOvertaken } from "../../base/bridge/overtaken.ts";
import type { View } from "../../base/bridge/types.ts";
import type { Renderer } from "../../base/component.ts";
import { onChange } from "../../base/dom.ts";
import { BirdPainter } from "./bird.ts";
import { Stage } from "./stage/stage.ts";

/** Draws a mode on a stage, for play and for replays alike. It keeps the latest view, to draw again at a new size. */
export abstract class FlapPainter implements Renderer {
    readonly root: HTMLElement;
    protected readonly stage: Stage;
    protected bird: BirdPainter;
    private view: View | undefined;

    constructor(look: () => Look) {
        this.stage = new Stage(() => this.show(), look);
        this.root = this.stage.root;
        this.bird = new BirdPainter(this.stage);
    }

    draw(view: View): void {
        this.view = view;
        this.clearForTheme(view.night, isHighContrast());
        if (view.scene && "flight" in view.scene) {
            for (const { type } of view.scene.events) {
                if (type === "flapped") this.bird.flap(view.scene.flight, view.now);
                if (type === "hit") this.bird.hit(view.scene.flight.bird, view.now);
            }
        }
        if (!isOvertaken()) this.show();
    }

    reset(): void {
        this.bird = new BirdPainter(this.stage);
    }

    /** Puts one frame on the stage, from back to front. */
    protected abstract paint(view: View): void;

    private show(): void {
        const { view } = this;
        if (view) this.stage.frame(() => this.paint(view));
    }

    private readonly clearForTheme = onChange((_isNight: boolean, _isHighContrast: boolean) => this.stage.clear());
}
