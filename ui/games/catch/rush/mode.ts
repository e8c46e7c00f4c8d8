import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{26a1}",
    backdrop: "linear-gradient(#5a3fe0, #f070c0 75%, #ffc98a)",
    name: "rush",
    tagline: "rushTagline",
    code: () => import("./component.ts"),
    loadRenderer: async (scene) => (await import("./renderer.ts")).loadRenderer(scene),
    shareDetail({ scene }) {
        const result = scene?.mode === "catch-rush" ? scene.result : undefined;
        return result ? `\u{1f3c5} ${result.grade} \u{1f517} ${result.longestCombo}` : "";
    },
};
