import pictures from "virtual:art/screens/album";
import { chosenLook, sprite } from "../../base/art/look.ts";
import { CATCH_EMOJI, LEVELS } from "../../base/bridge/types.ts";
import type { Component } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { formatCount, say } from "../../base/text/text.ts";
import "./album.css";

/** Every level's emoji, with how many have ever been caught. Those still to come are silhouettes. */
export function load(): Component {
    addAssets(pictures);
    const [page, found] = [create("ul", "album"), create("p", "prose")];
    menuCard("album", page, footer(found));
    return {
        draw({ content: { records } }) {
            const counts = CATCH_EMOJI.slice(0, LEVELS).map((emoji) => [emoji, records?.counts[emoji] ?? 0] as const);
            const stickers = counts.map(([emoji, count], index) => {
                const image = Object.assign(sprite(emoji, chosenLook()), { alt: `${say("level")} ${index + 1}` });
                const sticker = create(
                    "li",
                    count > 0 ? "" : "unfound",
                    image,
                    count > 0 ? formatCount(count, 9999) : "?",
                );
                Object.assign(sticker.dataset, { sticker: emoji, value: count });
                return sticker;
            });
            page.replaceChildren(...stickers);
            found.textContent = `${say("found")} ${counts.filter(([, count]) => count > 0).length} / ${LEVELS}`;
        },
    };
}
