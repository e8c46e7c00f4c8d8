import { type Look, sprite } from "../../../base/art/look.ts";
import type { Renderer } from "../../../base/component.ts";
import { create, onChange } from "../../../base/dom.ts";
import { Playfield } from "../playfield.ts";
import { showLand } from "../scenery.ts";
import { rank } from "./ranking.ts";

export function renderer(look: Look): Renderer {
    const [field, bar, level] = [create("div", "sky"), create("i", ""), create("span", "")];
    const root = create("div", "layer", field, create("p", "pill progress", level, create("span", "track", bar)));
    const playfield = new Playfield(root, field, () => look);
    const showLevel = onChange((emoji: string, number: number) =>
        level.replaceChildren(sprite(emoji, look), `${number}`),
    );
    return {
        root,
        draw(view) {
            if (view.scene?.mode !== "catch-classic") return;
            showLand(view.scene.sky.land);
            playfield.draw(view.scene.sky, view);
            rank(view.scene, playfield.flights);
            showLevel(view.scene.emoji, view.scene.level);
            bar.style.transform = `scaleX(${view.scene.bar.value / 100})`;
        },
        reset: () => playfield.flights.clear(),
    };
}
