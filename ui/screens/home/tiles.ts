import { diorama } from "../../base/art/diorama.ts";
import type { Mode } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";

/** A button that is a picture of a mode's play. */
export function tile({ preview, backdrop }: Mode, name: Phrase, tagline?: Phrase): HTMLButtonElement {
    const words = create("span", "words", phrase(name), ...(tagline ? [phrase(tagline, "tagline")] : []));
    const picture = create("span", "picture", diorama(preview));
    picture.style.background = backdrop;
    return create("button", "plain tile", picture, words);
}
