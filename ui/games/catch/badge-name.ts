import { type Phrase, phrase } from "../../base/text/text.ts";

/** Goes inside an emoji's badge in the HUD, and says what it stands for. */
export function badgeName(words: Phrase): HTMLElement {
    return phrase(words, "badge-name");
}
