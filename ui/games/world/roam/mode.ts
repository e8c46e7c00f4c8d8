import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{1f333}",
    backdrop: "#8fd162",
    name: "roam",
    tagline: "roamTagline",
    code: () => import("./component.ts"),
    loadRenderer: async () => (await import("./component.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "world-roam" ? `\u{1f4ab} ${scene.tally.knockOuts}` : ""),
};
