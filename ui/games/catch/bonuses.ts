import type { Phrase } from "../../base/text/text.ts";

/** What each bonus does, in a few words. */
export const BONUSES: Record<string, Phrase> = { "🧨": "dynamite", "📦": "parcel", "🚀": "rocket", "🐌": "snail" };
