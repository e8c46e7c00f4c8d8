import type { Face, Food, Garment, Motif, Species, Status, Thing, Weapon } from "../../base/bridge/types.ts";
import type { Outfit } from "../../base/wardrobe/outfits.ts";

/** Which emoji stands for each thing in the rules. */
export const FACES: Record<Face, string> = {
    smile: "🙂",
    laugh: "😂",
    cool: "😎",
    love: "😍",
    cheeky: "😜",
    angry: "😠",
    scared: "😱",
    sad: "😢",
};

export const MOTIFS: Record<Motif, string> = {
    blossom: "🌸",
    star: "⭐",
    rainbow: "🌈",
    paws: "🐾",
    gem: "💎",
    note: "🎵",
    flame: "🔥",
    snowflake: "❄️",
};

export const WEAPONS: Record<Weapon, string> = { fists: "🤜", hammer: "🔨", bow: "🏹", pistol: "🔫" };
export const ANIMALS: Record<Species, string> = { hen: "🐓", duck: "🦆", pig: "🐖", squirrel: "🐿️", rabbit: "🐇" };

const FOODS: Record<Food, string> = {
    apple: "🍎",
    berries: "🍓",
    melon: "🍉",
    egg: "🥚",
    bread: "🥖",
    corn: "🌽",
    nuts: "🌰",
    carrot: "🥕",
};

const GARMENTS: Record<Garment, string> = {
    topHat: "🎩",
    crown: "👑",
    sunHat: "👒",
    mortarboard: "🎓",
    ribbon: "🎀",
    coat: "🧥",
    dress: "👗",
    labCoat: "🥼",
    kimono: "👘",
    shorts: "🩳",
    boots: "🥾",
    brogues: "👞",
};

/** By seat. Each top matches its seat's colour. */
const EVERYDAY_TOPS = ["👕", "👚", "🦺", "👔"];
const EVERYDAY_HATS = ["🧢", "🎧", "⛑️", "🐥"];

export function emojiOf(thing: Thing): string {
    if ("food" in thing) return FOODS[thing.food];
    return "weapon" in thing ? WEAPONS[thing.weapon[0]] : GARMENTS[thing.garment];
}

export function faceOf(status: Pick<Status, "driver" | "face">): string {
    return status.driver === "bot" ? "🤖" : FACES[status.face];
}

/** Garments that were picked up show over the wardrobe's outfit, and that over the seat's everyday one. */
export function outfitOf(outfit: Status["outfit"], seat: number, own?: Outfit): Outfit {
    const [hat, top, legs, shoe] = outfit.map((garment) => garment && GARMENTS[garment]);
    return {
        hat: hat ?? own?.hat ?? EVERYDAY_HATS[seat] ?? "🧢",
        top: top ?? own?.top ?? EVERYDAY_TOPS[seat] ?? "👕",
        legs: legs ?? own?.legs ?? "👖",
        shoe: shoe ?? own?.shoe ?? "👟",
    };
}
