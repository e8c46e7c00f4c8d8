import { SCHEME, type View } from "./bridge/types.ts";
import { copy } from "./widgets/widgets.ts";

/** Where a friend can open the game, if that is known. */
function gameAddress(): string | null {
    if (import.meta.env.MODE === "web" && window === window.top) return location.origin + location.pathname;
    // A portal's page is always in a frame, and its rules hold even when its SDK has failed.
    return import.meta.env.PORTAL === "plain" ? import.meta.env.SITE : null;
}

/** A portal may allow no outside links. */
export function linkTo({ hasLinks }: View, query: string): string | undefined {
    const address = hasLinks && gameAddress();
    return address ? `${address}${query && "?"}${query}` : undefined;
}

/** The app has this to give while the game has no site. It opens in a friend's app, and any code field takes it. */
export function appLinkTo(query: string): string | undefined {
    return import.meta.env.MODE === "app" ? `${SCHEME}://open?${query}` : undefined;
}

/** On a phone it opens the system's share sheet. Elsewhere, or if the sheet refuses, it copies. */
export async function share(text: string, from: HTMLButtonElement): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches && window === window.top;
    // The player has closed the sheet, or it is still open from the last press.
    const wasShown = ({ name }: Error): boolean => name === "AbortError" || name === "InvalidStateError";
    if (!hasSheet || !(await navigator.share({ text }).then(() => true, wasShown))) await copy(text, from);
}
