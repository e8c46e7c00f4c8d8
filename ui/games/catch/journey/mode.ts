import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{1f5fa}\u{fe0f}",
    preview: [
        ["🐛", -54, 62, 52, "badge high"],
        ["🦀", 0, 40, 60, "badge newest"],
        ["👾", 54, 62, 52, "badge high"],
    ],
    name: "journey",
    tagline: "journeyTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail: ({ scene }) =>
        scene?.game === "catch" && scene.hud?.mode === "journey" ? "\u{2b50}".repeat(scene.hud.stars) : "",
};
