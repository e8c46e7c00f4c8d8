import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "⚡",
    preview: [
        ["", 0, 165, 280, "swoosh"],
        ["🍉", -100, 76, 42, "badge high"],
        ["🍉", -56, 46, 42, "badge high"],
        ["🍍", 0, 36, 52, "badge newest"],
        ["🍉", 56, 46, 42, "badge high"],
        ["👆", 108, 74, 46],
    ],
    backdrop: "linear-gradient(#6a4cf0, #f070c0 65%, #ffc98a)",
    name: "rush",
    tagline: "rushTagline",
    finished: "timeUp",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).renderer,
    shareDetail({ scene }) {
        const result = scene?.mode === "catch-rush" ? scene.result : undefined;
        return result ? `\u{1f3c5} ${result.grade} \u{1f517} ${result.longestCombo}` : "";
    },
};
