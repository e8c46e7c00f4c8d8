import type { Mode } from "../../../base/component.ts";
import { ClassicComponent } from "./component.ts";

export const MODE: Mode = {
    icon: "\u{1f353}",
    backdrop: "linear-gradient(#3aa5f4, #c9efff)",
    name: "classic",
    tagline: "catchTagline",
    code: () => ({ load: (context) => new ClassicComponent(context) }),
    loadRenderer: async () => (await import("./renderer.ts")).renderer,
    shareDetail: ({ scene }) =>
        scene?.mode === "catch-classic" ? `${scene.emoji} ${scene.level}/${scene.lastLevel}` : "",
};
