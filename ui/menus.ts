import type { Component, PageContext } from "./base/component.ts";
import * as album from "./screens/album/component.ts";
import * as comfort from "./screens/comfort/component.ts";
import * as data from "./screens/data/component.ts";
import * as keys from "./screens/keys/component.ts";
import * as looks from "./screens/looks/component.ts";
import * as records from "./screens/records/component.ts";
import * as today from "./screens/today/component.ts";
import * as replay from "./screens/viewer/component.ts";
import * as wardrobe from "./screens/wardrobe/component.ts";
import type { Menu } from "./screens.ts";

const MENUS: Record<Menu, { load(context: PageContext): Component }> = {
    album,
    comfort,
    data,
    keys,
    looks,
    records,
    replay,
    today,
    wardrobe,
};

/**
 * The menus that a first visit does not need. They are fetched together, so that going from one to another never waits
 * for the network.
 */
export function load(context: PageContext): Component {
    const menus = Object.entries(MENUS).map(([screen, { load }]) => ({ screen, menu: load(context) }));
    return {
        draw(view) {
            // The viewer gets every view, so that it can clear itself when its screen is left.
            for (const { screen, menu } of menus) if (screen === view.screen || screen === "replay") menu.draw(view);
        },
    };
}
