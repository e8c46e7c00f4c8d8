import type { Mode } from "../../../base/component.ts";
import { ClassicComponent } from "./component.ts";

export const MODE: Mode = {
    icon: "🍓",
    preview: [
        ["🥝", -110, 74, 36, "badge high"],
        ["🍌", -70, 34, 48, "badge high"],
        ["🍓", -4, 46, 68, "badge newest"],
        ["💀", 64, 30, 48, "badge bad"],
        ["🍇", 104, 68, 42, "badge high"],
        ["👆", 26, 80, 46],
    ],
    backdrop: "linear-gradient(#3aa5f4, #b5e9ff 84%, #74d278 0)",
    name: "classic",
    tagline: "catchTagline",
    load: (context) => new ClassicComponent(context),
    loadRenderer: async () => (await import("./renderer.ts")).renderer,
    shareDetail: ({ scene }) =>
        scene?.mode === "catch-classic" ? `${scene.emoji} ${scene.level}/${scene.lastLevel}` : "",
};
