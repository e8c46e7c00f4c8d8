import type { View } from "../../../base/bridge/types.ts";

/** The player's place in the match, from 1. It is 0 unless they played all of it. */
export function placeOf({ scene }: View): number {
    const hasPlace = scene?.mode === "world-party" && scene.phase === "over" && !scene.isShared;
    return hasPlace ? (scene.players[scene.you]?.place ?? 0) : 0;
}
