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
    name: "rush",
    tagline: "rushTagline",
    finished: "timeUp",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail({ scene }) {
        const result = scene?.game === "catch" && scene.hud?.mode === "rush" ? scene.hud.result : undefined;
        return result ? `\u{1f3c5} ${result.grade} \u{1f517} ${result.longestCombo}` : "";
    },
};
