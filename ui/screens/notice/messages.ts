import { picture } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { Cause, Input, Notice } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { mistakePhrase } from "../../base/text/mistakes.ts";
import { refusalPhrase } from "../../base/text/refusals.ts";
import { formatDate, formatNumber, type Phrase, phrase, say } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";
import type { Message } from "./notice.ts";

const ICONS: Partial<Record<Notice, string>> = { noVideo: "📺", imported: "🎉" };
/** The notices that offer something, each with its button's caption and what that does. */
const OFFERS: Partial<Record<Notice, [Phrase, Input]>> = {
    unclaimed: ["itWasMe", { portal: "claimed" }],
    keepACopy: ["data", { go: "data" }],
    logInToKeep: ["login", { go: "boards" }],
};
/** The names come from the player's file. */
const LONGEST_NAMES = 80;

export function messageOf(notice: Notice | null, cause: Cause | null, send: Send): Message {
    const offer = notice && OFFERS[notice];
    return {
        words: words(notice, cause),
        icon: notice ? ICONS[notice] : undefined,
        button: offer
            ? control("accept", "calm captioned", () => send(offer[1]), picture("💾"), phrase(offer[0]))
            : undefined,
    };
}

function words(notice: Notice | null, cause: Cause | null): (Node | string)[] {
    if (typeof cause === "string") return [phrase(cause)];
    if (cause && "typed" in cause) return [mistakePhrase(cause.typed)];
    if (!notice) return [];
    // The app has no page to reload.
    if (import.meta.env.MODE === "app" && notice === "otherVersion") return [phrase("otherVersionInApp")];
    if (cause && "run" in cause) {
        const { game, day, score, reason } = cause.run;
        const which = phrase(notice, "", `${say(game)}, ${formatDate(day)}`, formatNumber(score));
        return [which, " ", phrase(refusalPhrase(reason))];
    }
    const named = (names: string): (Node | string)[] => [" ", create("bdi", "", names.slice(0, LONGEST_NAMES)), ". "];
    if (cause && "skipped" in cause)
        return [phrase(notice), " ", phrase("skippedKeys"), ...named(cause.skipped.join(", "))];
    const fault = cause?.profile;
    if (typeof fault !== "object" || "newer" in fault) return [phrase(notice)];
    const [where, place] = "line" in fault ? (["badLine", fault.line] as const) : (["badKey", fault.key] as const);
    return [phrase(where), ...named(String(place)), phrase("nothingChanged")];
}
