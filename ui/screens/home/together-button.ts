import { picture } from "../../base/art/pictures.ts";
import { create } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

/** A way to the join screen. It is hidden at first. */
export function togetherButton(words: Phrase, className: string, onPress: () => void): HTMLElement {
    const pair = create("span", "two-figures", picture("🐸"), picture("🐷"));
    return Object.assign(control("together", className, onPress, pair, phrase(words)), { hidden: true });
}
