import type { Mode } from "../../../base/component.ts";

const MEDALS = { bronze: "\u{1f949}", silver: "\u{1f948}", gold: "\u{1f947}", platinum: "\u{1f48e}" };

export const MODE: Mode = {
    icon: "\u{1f424}",
    backdrop: "linear-gradient(#17aec6, #b8ecdc 55%, #ffcf9e 80%)",
    name: "classic",
    tagline: "flapTagline",
    code: () => import("./component.ts"),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "flap-classic" && scene.medal ? MEDALS[scene.medal] : ""),
};
