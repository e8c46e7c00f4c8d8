import pictures from "virtual:art/games/catch/journey";
import BRIEFS from "virtual:stages";
import { addPictures } from "../../../base/art/pictures.ts";
import type { Brief, JourneyScene, View } from "../../../base/bridge/types.ts";
import { addEnglishStages } from "../../../base/text/text.ts";

export { BRIEFS };

export function briefOf(stage: number): Brief {
    const brief = BRIEFS[stage - 1];
    if (!brief) throw new Error(`the page has no stage ${stage}`);
    return brief;
}

export function sceneOf({ scene }: View): JourneyScene | undefined {
    return scene?.mode === "catch-journey" ? scene : undefined;
}

addPictures(pictures);
addEnglishStages(BRIEFS.map(({ name, idea }) => [name, idea]));
