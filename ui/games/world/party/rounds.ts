import type { PartyScene } from "../../../base/bridge/types.ts";
import type { Phrase } from "../../../base/text/text.ts";

export interface RoundWords {
    title: Phrase;
    rule: Phrase;
    /** The first stands for the game. The others are here so that their pictures are packed. */
    emoji: [string, ...string[]];
}

/** By the engine's name for each game. */
const ROUNDS: Record<string, RoundWords> = {
    crown: { title: "crownTitle", rule: "crownRule", emoji: ["👑"] },
    harvest: { title: "harvestTitle", rule: "harvestRule", emoji: ["🧺", "🍎", "🍐", "🍊", "🍇", "🍉"] },
    paint: { title: "paintTitle", rule: "paintRule", emoji: ["🎨"] },
    potato: { title: "potatoTitle", rule: "potatoRule", emoji: ["💣"] },
    meteors: { title: "meteorsTitle", rule: "meteorsRule", emoji: ["☄️", "👻", "🏆"] },
    race: { title: "raceTitle", rule: "raceRule", emoji: ["🏁", "🚩", "🍌"] },
    football: { title: "footballTitle", rule: "footballRule", emoji: ["⚽", "🥅"] },
    dragon: { title: "dragonTitle", rule: "dragonRule", emoji: ["🐲", "💎", "💤", "❗", "🔥"] },
    chairs: { title: "chairsTitle", rule: "chairsRule", emoji: ["🪑", "🎵", "🔔"] },
};

export function wordsOf({ game }: Pick<PartyScene, "game">): RoundWords {
    const words = ROUNDS[game];
    if (!words) throw new Error(`the page has no round ${game}`);
    return words;
}
