import { chosenLook, sprite } from "../art/look.ts";
import { CATCH_EMOJI, LEVELS } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { cardScreen } from "../menus/widgets.ts";
import type { StageContext } from "../stage.ts";
import { formatNumber, say } from "../text/text.ts";
import { type Draw, footer } from "./parts.ts";

/** Every level's emoji, with how many have ever been caught. Those still to come are silhouettes. */
export function album({ send }: StageContext): Draw {
    const [page, found] = [create("ul", "album"), create("p", "prose")];
    cardScreen("album", page, footer(send, found));
    return ({ records }) => {
        const counts = CATCH_EMOJI.slice(0, LEVELS).map((emoji) => [emoji, records?.counts[emoji] ?? 0] as const);
        const stickers = counts.map(([emoji, count], index) => {
            const image = Object.assign(sprite(emoji, chosenLook()), { alt: `${say("level")} ${index + 1}` });
            const sticker = create("li", count > 0 ? "" : "unfound", image, count > 0 ? formatNumber(count, 999) : "?");
            Object.assign(sticker.dataset, { sticker: emoji, value: count });
            return sticker;
        });
        page.replaceChildren(...stickers);
        found.textContent = `${say("found")} ${counts.filter(([, count]) => count > 0).length} / ${LEVELS}`;
    };
}
