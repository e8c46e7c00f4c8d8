import type { RushScene } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";

/** The sky warms with the multiplier, blazes in a frenzy and turns gold for the finale. The style sheet does the rest. */
export class Mood {
    readonly root = create("div", "layer mood", create("i", "warmth"), create("i", "gilding"), create("i", "beams"));

    /** All that is inside `around` takes its colour from the mood: the streak and the points too. */
    constructor(private readonly around: HTMLElement) {}

    update(scene: RushScene | undefined): void {
        this.show(scene?.frenzy ? "frenzy" : String(scene?.multiplier ?? 1), scene?.isFinale ?? false);
    }

    private readonly show = onChange((heat: string, isFinale: boolean) => {
        this.around.dataset.heat = heat;
        this.root.classList.toggle("finale", isFinale);
    });
}
