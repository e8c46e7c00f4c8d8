import { sprite } from "../../base/art/look.ts";
import type { Tally } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatCount } from "../../base/text/text.ts";

/** More kinds than this, and they are drawn smaller so that all 58 fit. */
const ROOMY = 14;

/** Each emoji caught, with its count. */
export function caughtList(caught: Tally[]): HTMLElement {
    const rows = caught.map(({ emoji, kind, count }) => {
        const image = sprite(emoji);
        image.setAttribute("aria-label", emoji);
        const row = create("li", kind, image, formatCount(count, 999));
        Object.assign(row.dataset, { caught: emoji, value: count });
        return row;
    });
    return create("ul", rows.length > ROOMY ? "tally extra dense" : "tally extra", ...rows);
}
