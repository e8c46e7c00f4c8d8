import { sprite } from "../../base/art/look.ts";
import type { CatchScene } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatCount, phrase } from "../../base/text/text.ts";

/** More kinds than this, and they are drawn smaller so that all 58 fit. */
const ROOMY = 14;

/** Each emoji caught, with its count. */
export function caughtList(scene: CatchScene): HTMLElement {
    const rows = scene.caught.map(({ emoji, kind, count }) => {
        const row = create("li", kind, Object.assign(sprite(emoji), { ariaLabel: emoji }), formatCount(count, 999));
        Object.assign(row.dataset, { caught: emoji, value: count });
        return row;
    });
    return create("ul", rows.length > ROOMY ? "tally dense" : "tally", ...rows);
}

/** Classic's part of the result card. */
export function tally(scene: CatchScene): Node[] {
    const reached = create("p", "reached", sprite(scene.emoji), phrase("level"), `${scene.level} / ${scene.lastLevel}`);
    return [reached, caughtList(scene)];
}
