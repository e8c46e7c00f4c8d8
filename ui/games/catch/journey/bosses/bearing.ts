import type { BossView } from "../../../../base/bridge/types.ts";
import type { Arms, Expression, Pose } from "./character.ts";
import type { Aura, Sign } from "./signs.ts";

/** What has just happened to it, which shows for a moment. */
export type Reaction = "hit" | "blocked" | "stung" | "healed";

/** All that is drawn of a boss at one moment. */
export interface Bearing {
    pose: Pose;
    aura?: Aura;
    sign?: Sign;
}

type Row = [Expression, Arms, Aura?, Sign?];

const MOODS: Record<BossView["mood"], Row> = {
    entering: ["roar", "raised", "rage"],
    angry: ["roar", "raised", "rage", "shield"],
    roaming: ["smug", "rest", undefined, "shield"],
    telling: ["sly", "raised", undefined, "warning"],
    busy: ["sly", "rest", undefined, "shield"],
    guarded: ["fierce", "guard", "thorns", "keepOff"],
    winding: ["fierce", "raised", "thorns", "spike"],
    open: ["dazed", "limp", "gold"],
    closing: ["waking", "rest", "fading"],
    beaten: ["beaten", "limp"],
};

/** A reaction never hides the gold or the thorns, which are what the player goes by. */
export function bearingOf({ mood, trick, wear }: BossView, reaction?: Reaction): Bearing {
    let [expression, arms, aura, sign] = MOODS[mood];
    if (trick === "hide" && ["roaming", "telling", "busy"].includes(mood)) [arms, sign] = ["guard", "atNight"];
    if (mood !== "beaten" && mood !== "angry") {
        if (reaction === "hit") [expression, arms] = ["hit", "raised"];
        if (reaction === "stung") expression = "roar";
        if (reaction === "healed") [expression, sign] = ["munch", "mending"];
        if (reaction === "blocked" && !aura) [expression, aura] = ["taunt", "shield"];
    }
    return { pose: { expression, arms, wear, isApart: trick === "split" && mood === "busy" }, aura, sign };
}
