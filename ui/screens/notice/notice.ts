import { picture, setPicture } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { Cause, Input, Notice, Screen, View } from "../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../base/dom.ts";
import { refusalPhrase } from "../../base/text/refusals.ts";
import { formatDate, formatNumber, type Phrase, phrase, say } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

const ICONS: Partial<Record<Notice, string>> = { noVideo: "📺", imported: "🎉" };
/** The notices that offer something, each with its button's caption and what that does. */
const OFFERS: Partial<Record<Notice, [Phrase, Input]>> = {
    unclaimed: ["itWasMe", { portal: "claimed" }],
    keepACopy: ["data", { go: "data" }],
    logInToKeep: ["login", { go: "boards" }],
};
/** A notice about the save waits for one of these. */
const SAVE_SCREENS: Screen[] = ["home", "paused", "over", "data"];
/** The names come from the player's file. */
const LONGEST_NAMES = 80;

/** A message at the top of the page. The screen under it gives way, so that it covers nothing. */
export class NoticeBar {
    private readonly root = find("#notice");

    private offer: HTMLElement | undefined;

    constructor(private readonly send: Send) {
        find("[data-action=reload]").addEventListener("click", () => location.reload());
        new ResizeObserver(() => this.makeRoom()).observe(this.root);
    }

    update({ notice, screen }: View): void {
        const isHeldBack = notice?.isLasting
            ? !SAVE_SCREENS.includes(screen)
            : screen === "playing" || screen === "ready";
        const shown = isHeldBack ? null : notice;
        this.show(shown?.what ?? null, shown?.cause ?? null);
    }

    private readonly show = onNewValue((notice: Notice | null, cause: Cause | null) => {
        const parts = words(notice, cause);
        if (parts.length === 0 && this.root.hidden) return;
        show(this.root, parts.length > 0);
        show(find("[data-action=reload]"), notice === "cannotLoad");
        this.showOffer(notice ? OFFERS[notice] : undefined);
        find("p", this.root).replaceChildren(...parts);
        setPicture(find("img", this.root), (notice && ICONS[notice]) ?? "⚠️");
        this.makeRoom();
    });

    private showOffer(offer: [Phrase, Input] | undefined): void {
        this.offer?.remove();
        if (!offer) return;
        const [caption, input] = offer;
        this.offer = control("accept", "calm captioned", () => this.send(input), picture("💾"), phrase(caption));
        find("p", this.root).after(this.offer);
    }

    private makeRoom(): void {
        const { style, classList } = document.documentElement;
        if (this.root.hidden && !classList.contains("noticed")) return;
        classList.toggle("noticed", !this.root.hidden);
        style.setProperty("--notice", `${this.root.offsetTop + this.root.offsetHeight}px`);
    }
}

function words(notice: Notice | null, cause: Cause | null): (Node | string)[] {
    if (typeof cause === "string") return [phrase(cause)];
    if (cause && "typed" in cause) {
        const mistake = cause.typed;
        return [phrase(mistake.kind, "", "sign" in mistake ? `«${mistake.sign.toUpperCase()}»` : "")];
    }
    if (!notice) return [];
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
