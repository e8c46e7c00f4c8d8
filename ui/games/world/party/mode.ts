import type { PlayerView, View } from "../../../base/bridge/types.ts";
import type { Mode } from "../../../base/component.ts";

const HEADINGS = ["won", "secondPlace", "thirdPlace", "fourthPlace"] as const;
const MEDALS = ["\u{1f947}", "\u{1f948}", "\u{1f949}"];

/** Only one who played the whole match has a place. */
function finisher({ scene }: View): PlayerView | undefined {
    const hasPlace = scene?.mode === "world-party" && scene.phase === "over" && !scene.isShared;
    return hasPlace ? scene.players[scene.you] : undefined;
}

export const MODE: Mode = {
    icon: "🥳",
    preview: [
        ["👕", -62, 82, 42],
        ["🤖", -62, 50, 48],
        ["👕", 4, 80, 46],
        ["🥳", 4, 46, 52],
        ["👑", 2, 14, 34],
        ["💣", 66, 58, 46],
    ],
    backdrop: "radial-gradient(60% 70% at 50% 75%, #c4ee8a 70%, #0000 71%), #8fd162",
    name: "party",
    tagline: "partyTagline",
    again: "rematch",
    heading: (view) => (view.content.result?.ending.rival ? undefined : HEADINGS[(finisher(view)?.place ?? 0) - 1]),
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: (view) => MEDALS[(finisher(view)?.place ?? 0) - 1] ?? "",
};
