import type { Send } from "../bridge/bridge.ts";
import type { View } from "../bridge/types.ts";
import { type Games, modeOf } from "../component.ts";
import { create } from "../dom.ts";
import { type Phrase, say } from "../text/text.ts";
import { button, cardScreen } from "../widgets/widgets.ts";

/** Adds a menu's screen: a `cardScreen` whose card widens on a short landscape display. */
export function menuCard(name: Phrase, ...contents: Node[]): void {
    cardScreen(name, ...contents).dataset.menu = "";
}

/** The row at the foot of a card, which starts with the back button. */
export function footer(send: Send, ...others: Node[]): HTMLElement {
    return create(
        "div",
        "choices",
        button("⬅️", "back", "calm", () => send({ action: "back" })),
        ...others,
    );
}

/** The chosen game and mode. */
export function placeName(games: Games, view: View): string {
    return `${say(view.game)} · ${say(modeOf(games, view).name)}`;
}
