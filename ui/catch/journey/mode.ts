import type { Mode } from "../../base/stage.ts";

export const MODE: Mode = {
    icon: "\u{1f5fa}\u{fe0f}",
    preview: [
        ["⭐", -66, 66, 34],
        ["🐛", -36, 38, 50],
        ["🦀", 14, 66, 50],
        ["👾", 58, 34, 48],
    ],
    name: "journey",
    tagline: "journeyTagline",
    load: async (context) => (await import("./stage.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail: ({ scene }) =>
        scene?.game === "catch" && scene.hud?.mode === "journey" ? "\u{2b50}".repeat(scene.hud.stars) : "",
};
