import type { Look } from "../../../base/art/look.ts";
import { isHighContrast } from "../../../base/art/motion.ts";
import { isOvertaken } from "../../../base/bridge/overtaken.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { onChange } from "../../../base/dom.ts";
import { Stage } from "./stage.ts";

/** Draws on a stage, for play and for replays alike. It keeps the latest view, to draw again at a new size. */
export abstract class StagePainter implements Renderer {
    readonly root: HTMLElement;
    protected readonly stage: Stage;
    private view: View | undefined;

    constructor(look: () => Look) {
        this.stage = new Stage(() => this.show(), look);
        this.root = this.stage.root;
    }

    draw(view: View): void {
        this.view = view;
        this.clearForTheme(view.night, isHighContrast());
        this.note(view);
        if (!isOvertaken()) this.show();
    }

    abstract reset(): void;

    /** Takes in the events of a view, which may never be painted. */
    protected abstract note(view: View): void;

    /** Puts one frame on the stage, from back to front. */
    protected abstract paint(view: View): void;

    private show(): void {
        const { view } = this;
        if (view) this.stage.frame(() => this.paint(view));
    }

    private readonly clearForTheme = onChange((_isNight: boolean, _isHighContrast: boolean) => this.stage.clear());
}
