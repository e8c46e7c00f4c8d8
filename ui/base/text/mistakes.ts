import type { Mistake } from "../bridge/types.ts";
import { phrase } from "./text.ts";

/** Says why a typed text or a link was refused. */
export function mistakePhrase(mistake: Mistake): HTMLElement {
    return phrase(mistake.kind, "", "sign" in mistake ? `«${mistake.sign.toUpperCase()}»` : "");
}
