import { latePicture } from "../../base/art/pictures.ts";
import { create } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";

/** What each bonus does, in a few words. */
export const BONUSES: Record<string, Phrase> = { "🧨": "dynamite", "📦": "parcel", "🚀": "rocket", "🐌": "snail" };

/** For the pause screen. */
export function bonusLegend(): HTMLElement {
    const rows = Object.entries(BONUSES).map(([emoji, words]) =>
        create("li", "", create("i", "badge bonus", latePicture(emoji)), phrase(words)),
    );
    return create("ul", "card bonuses spare", ...rows);
}
