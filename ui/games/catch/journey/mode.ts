import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{1f5fa}\u{fe0f}",
    backdrop: "linear-gradient(#4dbdf5, #d5f4ff 45%)",
    name: "journey",
    tagline: "journeyTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "catch-journey" ? "\u{2b50}".repeat(scene.stars) : ""),
};
