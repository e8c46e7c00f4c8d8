import type { Phrase } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";

/** A button that acts as it goes down, because in play the wait for its release would be felt. */
export function eagerButton(
    emoji: string,
    name: Phrase,
    className: string,
    onPress: (at: number) => void,
): HTMLElement {
    const element = button(emoji, name, className);
    element.addEventListener("pointerdown", (event) => event.button === 0 && onPress(event.timeStamp));
    element.addEventListener("click", (event) => event.detail === 0 && onPress(event.timeStamp));
    return element;
}
