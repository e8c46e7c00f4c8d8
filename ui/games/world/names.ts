import type { Language, Name } from "../../base/bridge/types.ts";
import { say, translation } from "../../base/text/text.ts";

export function nameOf(name: Name, language: Language): string {
    const { adjectives, nouns } = translation(language);
    return say("playerName", adjectives.split(" ")[name >> 4] ?? "", nouns.split(" ")[name & 15] ?? "");
}
