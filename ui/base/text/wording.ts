import type { Feat } from "../bridge/types.ts";

/**
 * How one language asks for a feat: for any number, and then for exactly one if that reads better another way. `#` is
 * the number, and `[a|b|c]` a word's forms for it, in the order of the language's `forms`. A `~` is where the sentence
 * says "in one run", if the mission must be done in one. Feats that can only be done in one have none.
 */
export type Asking = [many: string, single?: string];

export interface Wording {
    forms: Intl.LDMLPluralRule[];
    /** What one run is called where the mission is done. */
    within: Record<"run" | "flight" | "stage" | "life", string>;
    feats: Record<Feat, Asking>;
}
