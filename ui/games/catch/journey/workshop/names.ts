import pictures from "virtual:art/games/catch/journey/workshop";
import { addPictures } from "../../../../base/art/pictures.ts";
import type { Language } from "../../../../base/bridge/types.ts";
import { say, translation } from "../../../../base/text/text.ts";

type StageName = [adjective: number, noun: number];

/** A picture of each word, for a player who does not read. */
export const ADJECTIVE_EMOJI = "😄 ☀️ 🌬️ ❄️ ⭐ 👻 😴 🤪 ⚡ 🐜 🐘 🥇 🪄 🔑 🐯 🦁 🍬 ✨ 🧸 🏀 💫 🦊 🍀 👑".split(" ");
export const NOUN_EMOJI = "🌻 🏖️ 🍳 🌲 ⛰️ 🪐 🏝️ 🏰 🛶 🦜 🦇 🧺 🎉 🥁 🌩️ 🏁 💃 🎪 🌈 🧩 💤 🍰 💎 🧭".split(" ");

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

addPictures(pictures);
