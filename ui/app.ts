import type { Component, PageContext } from "./base/component.ts";
import { find } from "./base/dom.ts";
import { load as loadArrivals } from "./screens/arrival/component.ts";
import { load as loadUpdates, type Openers } from "./screens/updates/component.ts";

/** What only the native app shows. None of its code, pictures or words is in the web game. */
const FEATURES: ((context: PageContext) => Component)[] = [
    loadArrivals,
    (context) => loadUpdates(context, placeOpeners),
];

export function load(context: PageContext): Component {
    const components = FEATURES.map((load) => load(context));
    return {
        draw(view) {
            for (const component of components) component.draw(view);
        },
    };
}

function placeOpeners({ onHome, inSettings, onNotice }: Openers): void {
    find("#tools").prepend(onHome);
    find("#settings .footer").append(inSettings);
    find("#notice .close").before(onNotice);
}
