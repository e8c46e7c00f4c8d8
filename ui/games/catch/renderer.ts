import { type Look, sprite } from "../../base/art/look.ts";
import type { Renderer } from "../../base/component.ts";
import { create, onChange } from "../../base/dom.ts";
import { Playfield } from "./playfield.ts";
import { showLand } from "./scenery.ts";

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
            if (view.scene?.game !== "catch") return;
            showLand(view.scene.land);
            playfield.draw(view.scene, view);
            showLevel(view.scene.emoji, view.scene.level);
            bar.style.transform = `scaleX(${view.scene.bar.value / 100})`;
        },
        reset: () => playfield.flights.clear(),
    };
}
