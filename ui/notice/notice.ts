import { setPicture } from "../base/art/pictures.ts";
import type { Notice } from "../base/bridge/types.ts";
import { find } from "../base/dom.ts";
import { setPhrase } from "../base/text/text.ts";

const ICONS: Partial<Record<Notice, string>> = { noVideo: "📺", imported: "🎉" };

/** Shows a message at the foot of the screen, or hides it for `null`. */
export function showNotice(notice: Notice | null): void {
    find("#notice").hidden = notice === null;
    if (!notice) return;
    setPhrase(find("#notice p"), notice);
    setPicture(find("#notice img"), ICONS[notice] ?? "⚠️");
}
