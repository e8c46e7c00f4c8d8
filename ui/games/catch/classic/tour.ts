import { type CatchClassicScene, LAND_LENGTH, type Land, type Screen, type View } from "../../../base/bridge/types.ts";
import { onChange } from "../../../base/dom.ts";
import type { Phrase } from "../../../base/text/text.ts";
import { hasLand, LANDS, loadLand, showLand } from "../scenery.ts";

const LEVELS_AHEAD = 3;

/** Keeps the backdrop in the land of a run. Play never waits for one. */
export class Tour {
    private told = "";

    follow({ screen, content }: View, scene: CatchClassicScene | undefined): void {
        // A replay's renderer chooses its own backdrop.
        if (content.viewer) return;
        showLand(scene?.sky.land ?? "orchard");
        if (scene) this.fetchAhead(scene.sky.land, scene.level, screen);
    }

    /** What a level's banner says of its land: the name when that is new, or once that it has not come. */
    news(land: Land): Phrase | undefined {
        const words = hasLand(land) ? land : "noScenery";
        const isNew = this.told !== land + words;
        this.told = land + words;
        return isNew && land !== "orchard" ? words : undefined;
    }

    /** So a fetch that failed is tried again at each new level, pause and result. */
    private readonly fetchAhead = onChange((land: Land, level: number, _: Screen) => {
        const next = LANDS[Math.floor((level - 1 + LEVELS_AHEAD) / LAND_LENGTH)];
        for (const one of [land, next]) if (one && one !== "orchard") loadLand(one).catch(console.debug);
    });
}
