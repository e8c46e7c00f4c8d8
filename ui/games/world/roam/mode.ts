import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "🌳",
    preview: [
        ["🌳", -118, 40, 92],
        ["👕", -42, 74, 46],
        ["🙂", -42, 40, 50],
        ["🔨", -6, 56, 46, "mirrored"],
        ["👕", 48, 74, 46],
        ["🤖", 48, 38, 52],
        ["🐇", 102, 66, 46],
    ],
    backdrop: "radial-gradient(60% 70% at 50% 75%, #c4ee8a 70%, #0000 71%), #8fd162",
    name: "roam",
    tagline: "roamTagline",
    finished: "finished",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "world-roam" ? `\u{1f4ab} ${scene.tally.knockOuts}` : ""),
};
