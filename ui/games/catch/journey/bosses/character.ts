export type Expression = "smug" | "sly" | "fierce" | "roar" | "dazed" | "waking" | "hit" | "taunt" | "munch" | "beaten";

export type Arms = "rest" | "guard" | "raised" | "limp";

export interface Pose {
    expression: Expression;
    arms: Arms;
    /** From 0 to 3. */
    wear: number;
    /** It has flung its pieces out. */
    isApart: boolean;
}

/** Where its right eye is, how large against the usual, and the colour of its lid. The left one mirrors it. */
export interface Eyes {
    x: number;
    y: number;
    size: number;
    lid: string;
}

/** What one boss has of its own. Faces, bruises and signs are the same for all, so that each is learnt only once. */
export interface Character {
    /** The style sheet dresses its parts by this. */
    name: string;
    /** All that is behind its eyes. */
    body(pose: Pose): string;
    eyes: Eyes;
    /** Its mouth, and whatever else is in front. */
    front(pose: Pose): string;
    /** It stands on 0, 0, slips as the fight goes on, and flies off at the end. */
    hat: string;
    /** How far down the hat stands. */
    crown: number;
    /** Where its first and its second plaster go. */
    plasters: [number, number][];
    /** The transforms that bring it in, with lengths in radii. */
    entrance: string[];
    /** For ASCII. `L` and `R` are its eyes, `MMM` is its mouth, and `1` to `3` are where each degree of wear shows. */
    text: { rows: string; colour: string };
}

/** Where the right hand is. */
export const HANDS: Record<Arms, [number, number]> = {
    rest: [90, 46],
    guard: [36, 66],
    raised: [100, -40],
    limp: [84, 88],
};
