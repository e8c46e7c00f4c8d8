import { diorama } from "../../base/art/diorama.ts";
import type { GameId } from "../../base/bridge/types.ts";
import type { Mode } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";

/** A button that is a picture of a mode's play, in its game's colours. */
export function tile(game: GameId, { preview }: Mode, name: Phrase, tagline?: Phrase): HTMLButtonElement {
    const words = create("span", "words", phrase(name), ...(tagline ? [phrase(tagline, "tagline")] : []));
    return create("button", "plain tile", create("span", `picture of-${game}`, diorama(preview)), words);
}
