import type { View } from "../bridge/types.ts";
import { type Games, modeOf } from "../component.ts";
import { create } from "../dom.ts";
import { type Phrase, say } from "../text/text.ts";
import { cardScreen } from "../widgets/widgets.ts";

/** Adds a menu's screen: a `cardScreen` whose card widens on a short landscape display. */
export function menuCard(name: Phrase, ...contents: Node[]): void {
    cardScreen(name, ...contents).dataset.menu = "";
}

/** A row of buttons at the foot of a card. Back is not among them: the page has one, which every menu shares. */
export function footer(...buttons: Node[]): HTMLElement {
    return create("div", "choices", ...buttons);
}

/** The chosen game and mode. */
export function placeName(games: Games, view: View): string {
    return `${say(view.game)} · ${say(modeOf(games, view).name)}`;
}
