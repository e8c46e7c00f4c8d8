import { setPicture } from "../base/art/pictures.ts";
import type { Cause, Notice } from "../base/bridge/types.ts";
import { create, find } from "../base/dom.ts";
import { phrase } from "../base/text/text.ts";

const ICONS: Partial<Record<Notice, string>> = { noVideo: "📺", imported: "🎉" };
/** The names come from the player's file. */
const LONGEST_NAMES = 80;

/** Shows a message at the foot of the screen, or hides it for `null`. */
export function showNotice(notice: Notice | null, cause: Cause | null): void {
    find("#notice").hidden = notice === null;
    if (!notice) return;
    find("#notice p").replaceChildren(...words(notice, cause));
    setPicture(find("#notice img"), ICONS[notice] ?? "⚠️");
}

function words(notice: Notice, cause: Cause | null): (Node | string)[] {
    const named = (names: string): (Node | string)[] => [" ", create("bdi", "", names.slice(0, LONGEST_NAMES)), ". "];
    if (cause && "skipped" in cause)
        return [phrase(notice), " ", phrase("skippedSettings"), ...named(cause.skipped.join(", "))];
    const fault = cause?.profile;
    if (typeof fault !== "object" || "newer" in fault) return [phrase(notice)];
    const [where, place] = "line" in fault ? (["badLine", fault.line] as const) : (["badKey", fault.key] as const);
    return [phrase(where), ...named(String(place)), phrase("nothingChanged")];
}
