import type { Mode } from "../../../base/component.ts";

export const MODE: Mode = {
    icon: "\u{1f9ed}",
    backdrop: "linear-gradient(#6a4cc8, #f08a9a 50%, #ffd08a 85%)",
    name: "trek",
    tagline: "trekTagline",
    code: () => import("./component.ts"),
    loadRenderer: async (scene) => (await import("./component.ts")).loadRenderer(scene),
    shareDetail: ({ scene }) =>
        scene?.mode === "flap-trek" ? `\u{1f6a9} ${scene.course.stretch.number} \u2b50 ${scene.stars}` : "",
};
