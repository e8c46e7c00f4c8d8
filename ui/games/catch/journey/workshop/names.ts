import type { Language } from "../../../../base/bridge/types.ts";
import { say, translation } from "../../../../base/text/text.ts";

type StageName = [adjective: number, noun: number];

const GENDERS = ["m", "f", "n", "p"];

/** Every word that can be picked. The adjectives agree with this name's noun. */
export function wordsOf(language: Language, [, noun]: StageName): { adjectives: string[]; nouns: string[] } {
    const { stageWords } = translation(language);
    const nouns = stageWords.nouns.split(", ").map((word) => word.split("/"));
    const gender = GENDERS.indexOf(nouns[noun]?.[1] ?? "m");
    const agreed = stageWords.adjectives.replace(/\[(.*?)\]/g, (_, forms: string) => forms.split("|")[gender] ?? "");
    return { adjectives: agreed.split(", "), nouns: nouns.map(([word = ""]) => word) };
}

export function nameOf(name: StageName, language: Language): string {
    const { adjectives, nouns } = wordsOf(language, name);
    return say("playerName", adjectives[name[0]] ?? "", nouns[name[1]] ?? "");
}
