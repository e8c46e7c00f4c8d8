import type { Component, PageContext } from "./base/component.ts";
import * as album from "./screens/album/component.ts";
import * as comfort from "./screens/comfort/component.ts";
import * as daily from "./screens/daily/component.ts";
import * as data from "./screens/data/component.ts";
import * as keys from "./screens/keys/component.ts";
import * as looks from "./screens/looks/component.ts";
import * as records from "./screens/records/component.ts";
import * as viewer from "./screens/viewer/component.ts";
import * as wardrobe from "./screens/wardrobe/component.ts";

/** By the screen that each draws. `MENU_SCREENS` in components.ts names the same screens. */
const CARDS = { album, comfort, daily, data, keys, looks, records, wardrobe };

/**
 * The menus that a first visit does not need. They are fetched together, so that going from one to another never waits
 * for the network.
 */
export function load(context: PageContext): Component {
    const cards = new Map(Object.entries(CARDS).map(([screen, card]) => [screen, card.load(context)]));
    const replay = viewer.load(context);
    context.ui.showWhatApplies();
    return {
        draw(view) {
            cards.get(view.screen)?.draw(view);
            // The viewer gets every view, so that it can clear itself when its screen is left.
            replay.draw(view);
        },
    };
}
