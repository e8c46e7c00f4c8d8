import type { Component, PageContext } from "./base/component.ts";

/** What only the native app shows. None of its code, pictures or words is in the web game. */
const FEATURES: ((context: PageContext) => Component)[] = [];

export function load(context: PageContext): Component {
    const components = FEATURES.map((load) => load(context));
    return {
        draw(view) {
            for (const component of components) component.draw(view);
        },
    };
}
