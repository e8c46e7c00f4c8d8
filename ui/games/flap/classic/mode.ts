import type { Mode } from "../../../base/component.ts";

const MEDALS = { bronze: "\u{1f949}", silver: "\u{1f948}", gold: "\u{1f947}", platinum: "\u{1f48e}" };

export const MODE: Mode = {
    icon: "🐤",
    preview: [
        ["", -105, -18, 80, "pipe upper"],
        ["", -105, 108, 80, "pipe"],
        ["", 62, -8, 80, "pipe upper"],
        ["", 62, 118, 80, "pipe"],
        ["🐤", -18, 48, 58, "mirrored"],
    ],
    backdrop: "linear-gradient(#21b8c9, #ffe0b8 74%, #2f9fe0 0)",
    name: "classic",
    tagline: "flapTagline",
    load: async (context) => (await import("./component.ts")).load(context),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "flap-classic" && scene.medal ? MEDALS[scene.medal] : ""),
};
