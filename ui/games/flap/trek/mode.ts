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
    backdrop: "linear-gradient(100deg, #8fe0ff, #ffc27a 38%, #b05ab8 68%, #241f66)",
    name: "trek",
    tagline: "trekTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: ({ scene }) =>
        scene?.mode === "flap-trek" ? `\u{1f6a9} ${scene.stretch.number} \u2b50 ${scene.stars}` : "",
};
