import pictures from "virtual:art/games/catch/journey";
import BRIEFS from "virtual:stages";
import { addPictures } from "../../../base/art/pictures.ts";
import type { Brief, JourneyHud, View } from "../../../base/bridge/types.ts";
import { addEnglishStages } from "../../../base/text/text.ts";

export { BRIEFS };

export function briefOf(stage: number): Brief {
    const brief = BRIEFS[stage - 1];
    if (!brief) throw new Error(`the page has no stage ${stage}`);
    return brief;
}

export function hudOf({ scene }: View): JourneyHud | undefined {
    return scene?.game === "catch" && scene.hud?.mode === "journey" ? scene.hud : undefined;
}

addPictures(pictures);
addEnglishStages(BRIEFS.map(({ name, idea }) => [name, idea]));
