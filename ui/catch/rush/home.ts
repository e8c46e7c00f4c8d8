import { picture } from "../../base/art/pictures.ts";
import { create } from "../../base/dom.ts";
import { phrase } from "../../base/text/text.ts";

const ARC = ["🍉", "🍉", "🍉", "🍍", "🍉", "🍉", "🍉"];

/** A formation over ▶️, with a slide on its way through. */
export function hero(): HTMLElement {
    const badges = ARC.map((emoji, index) => {
        const badge = create("i", `badge ${index === 3 ? "newest" : "high"}`, picture(emoji));
        badge.style.setProperty("--place", String(index - 3));
        return badge;
    });
    return create("div", "rush-hero", create("i", "swoosh"), ...badges, create("i", "finger", picture("👆")));
}

export function legend(): HTMLElement {
    const badge = (style: string, emoji: string): Node => create("i", `badge ${style}`, picture(emoji));
    return create(
        "p",
        "pill legend",
        badge("high", "🍉"),
        phrase("slideThrough"),
        badge("bad", "💀"),
        phrase("catchBad"),
    );
}
