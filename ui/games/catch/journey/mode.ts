import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{1f5fa}\u{fe0f}",
    preview: [
        ["🐛", -54, 62, 52, "badge high"],
        ["🦀", 0, 40, 60, "badge newest"],
        ["👾", 54, 62, 52, "badge high"],
    ],
    backdrop: "linear-gradient(100deg, #74d278, #8be4f7 35%, #6a7cf0 70%, #2c2a78)",
    name: "journey",
    tagline: "journeyTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "catch-journey" ? "\u{2b50}".repeat(scene.stars) : ""),
};
