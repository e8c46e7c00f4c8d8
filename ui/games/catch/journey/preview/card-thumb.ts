import { sprite } from "../../../../base/art/look.ts";
import type { CardView, SlotView } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { pathPicture, shapePicture, trickPicture } from "./pictograms.ts";
import "./thumbs.css";

const MOST_KINDS = 2;

/** A wave, a boss's phase or a dish as a square that fills its parent: what comes, and under that how. */
export function cardThumb({ slots, shape, path, trick, dish }: CardView): HTMLElement {
    const spikesLast = slots.flatMap((slot) => slot ?? []).sort((a, b) => Number(a.isSpike) - Number(b.isSpike));
    const kinds = new Set(spikesLast.map(({ emoji }) => emoji));
    const what = [...kinds].slice(0, MOST_KINDS).map((emoji) => sprite(emoji));
    const how = [
        shape && shapePicture(shape),
        path && pathPicture(path),
        trick && trickPicture(trick),
        dish && sprite(dish),
    ];
    const row = (className: string, pictures: Node[]): HTMLElement => create("span", className, ...pictures);
    return create(
        "span",
        "card-thumb",
        row("thumb-what", what),
        row(
            "thumb-how",
            how.flatMap((one) => one || []),
        ),
    );
}

/** An emoji in its bubble. Its font size is its radius. */
export function slotBadge({ emoji, marks, isSpike, isWanted }: SlotView): HTMLElement {
    const bubble = isSpike ? "bad" : isWanted || marks.includes("gold") ? "newest" : "high";
    const badge = create("i", `badge slot-badge ${bubble}`, sprite(emoji));
    badge.dataset.marks = marks.join(" ");
    if (marks.includes("cloud")) badge.append(sprite("☁️"));
    return badge;
}
