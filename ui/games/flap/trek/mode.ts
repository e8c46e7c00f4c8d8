import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "🧭",
    preview: [
        ["🌵", -104, 76, 54],
        ["🐤", -46, 46, 54, "mirrored"],
        ["⭐", 8, 30, 30],
        ["⭐", 40, 56, 30],
        ["", 92, -16, 80, "pipe upper"],
        ["", 92, 116, 80, "pipe"],
    ],
    name: "trek",
    tagline: "trekTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail({ scene }) {
        const trek = scene?.game === "flap" ? scene.trek : undefined;
        return trek ? `\u{1f6a9} ${trek.stretch.number} \u2b50 ${trek.stars}` : "";
    },
};
