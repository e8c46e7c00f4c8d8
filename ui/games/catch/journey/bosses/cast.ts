import type { Character } from "./character.ts";

type Fetcher = () => Promise<{ default: Character }>;

const FETCHERS: Record<string, Fetcher> = {
    "🐝": () => import("./characters/bee.ts"),
    "🐛": () => import("./characters/caterpillar.ts"),
    "🦀": () => import("./characters/crab.ts"),
    "🐀": () => import("./characters/rat.ts"),
    "🦉": () => import("./characters/owl.ts"),
    "⛄": () => import("./characters/snowman.ts"),
    "👾": () => import("./characters/invader.ts"),
};

const arrived = new Map<string, Character>();
const arrivals = new EventTarget();

/** It never rejects, because a boss whose drawing has not come can be played as its emoji. The next call tries again. */
export async function loadCharacter(emoji: string): Promise<void> {
    const file = arrived.has(emoji) ? undefined : await FETCHERS[emoji]?.().catch(console.debug);
    if (!file) return;
    arrived.set(emoji, file.default);
    arrivals.dispatchEvent(new Event(emoji));
}

/** Calls back at once if it has come. It fetches nothing. */
export function whenArrived(emoji: string, listener: (character: Character) => void): void {
    const character = arrived.get(emoji);
    if (character) listener(character);
    else arrivals.addEventListener(emoji, () => whenArrived(emoji, listener), { once: true });
}

export function characterOf(emoji: string): Character | undefined {
    return arrived.get(emoji);
}
