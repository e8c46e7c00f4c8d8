import pictures from "virtual:art/catch/journey";
import BRIEFS from "virtual:stages";
import { addPictures } from "../../base/art/pictures.ts";
import type { Brief, JourneyHud, Language, View } from "../../base/bridge/types.ts";
import { addPhrases, type Phrases } from "../../base/text/text.ts";
import { PHRASES } from "./phrases.ts";

export { BRIEFS };

export function briefOf(stage: number): Brief {
    const brief = BRIEFS[stage - 1];
    if (!brief) throw new Error(`the page has no stage ${stage}`);
    return brief;
}

export function hudOf({ scene }: View): JourneyHud | undefined {
    return scene?.game === "catch" && scene.hud?.mode === "journey" ? scene.hud : undefined;
}

function captions(language: Language): Phrases[Language] {
    const entries = BRIEFS.flatMap(({ number, name, idea }) => [
        [`name-${number}`, name[language]],
        [`idea-${number}`, idea[language]],
    ]);
    return Object.fromEntries(entries);
}

addPictures(pictures);
addPhrases(PHRASES);
addPhrases({ en: captions("en"), ru: captions("ru") });
