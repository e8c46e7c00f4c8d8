import pictures from "virtual:art/games/catch/rush";
import type { Look } from "../../../base/art/look.ts";
import { addPictures, picture } from "../../../base/art/pictures.ts";
import type { Scene } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { create, onChange } from "../../../base/dom.ts";
import { Playfield } from "../playfield.ts";
import { Rainbow } from "../rainbow.ts";

addPictures(pictures);

export async function loadRenderer(scene: Scene["mode"]): Promise<(look: Look) => Renderer> {
    return scene === "catch-duel" ? (await import("./duel/renderer.ts")).loadRenderer() : renderer;
}

/** A replay shows the sky, the clock and the combo. */
function renderer(look: Look): Renderer {
    const [field, time, bar, combo] = [create("div", "sky"), create("span", ""), create("i", ""), create("span", "")];
    const status = create("p", "pill progress", picture("⏱️"), time, create("span", "track", bar), combo);
    const root = create("div", "layer", field, status);
    const playfield = new Playfield(root, field, () => look);
    const rainbow = new Rainbow(playfield);
    const show = onChange((seconds: number, length: number, multiplier: number) => {
        [time.textContent, combo.textContent] = [String(seconds), `${length} · ×${multiplier}`];
        bar.style.transform = `scaleX(${seconds / 60})`;
    });
    return {
        root,
        draw(view) {
            if (view.scene?.mode !== "catch-rush") return;
            playfield.draw(view.scene.sky, view);
            rainbow.draw(view.scene.sky);
            show(view.scene.secondsLeft, view.scene.combo, view.scene.multiplier);
        },
        reset: () => playfield.flights.clear(),
    };
}
