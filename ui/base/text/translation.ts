import type english from "./en.ts";
import type { Wording } from "./wording.ts";

export type Captions = [name: string, idea: string][];

/** A language's file. tools/languages.ts checks what its type cannot. */
export interface Translation {
    /** `{0}` and `{1}` stand for values. */
    phrases: Record<keyof typeof english.phrases, string>;
    /** Sixteen, for players' names in World. Each must agree with every noun, in the order of `playerName`. */
    adjectives: string;
    nouns: string;
    missions: Wording;
    /** Journey's. English has them in the stages' own data. */
    stages: Captions;
}
