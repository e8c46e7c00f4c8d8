import type { Mode } from "../../../base/component.ts";
import { loadLand } from "../scenery.ts";

export const MODE: Mode = {
    icon: "\u{1f5fa}\u{fe0f}",
    backdrop: "linear-gradient(#4dbdf5, #d5f4ff 45%)",
    name: "journey",
    tagline: "journeyTagline",
    code() {
        // The map begins there, as does every new player.
        loadLand("orchard").catch(console.debug);
        return import("./component.ts");
    },
    loadRenderer: async () => (await import("./renderer.ts")).loadRenderer(),
    shareDetail: ({ scene }) => (scene?.mode === "catch-journey" ? "\u{2b50}".repeat(scene.stars) : ""),
};
