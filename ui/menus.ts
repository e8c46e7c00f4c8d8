import * as album from "./album/stage.ts";
import type { Stage, StageContext } from "./base/stage.ts";
import * as comfort from "./comfort/stage.ts";
import * as daily from "./daily/stage.ts";
import * as data from "./data/stage.ts";
import * as keys from "./keys/stage.ts";
import * as looks from "./looks/stage.ts";
import * as records from "./records/stage.ts";
import * as viewer from "./viewer/stage.ts";
import * as wardrobe from "./wardrobe/stage.ts";

/** By the screen that each draws. `MENU_SCREENS` in stages.ts names the same screens. */
const CARDS = { album, comfort, daily, data, keys, looks, records, wardrobe };

/**
 * The menus that a first visit does not need. They are fetched together, so that going from one to another never waits
 * for the network.
 */
export function load(context: StageContext): Stage {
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
