import { type Look, sprite } from "../art/look.ts";
import { create, onChange } from "../dom.ts";
import type { Monitor } from "../stage.ts";
import { Playfield } from "./playfield.ts";

export function monitor(look: Look): Monitor {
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
            playfield.draw(view.scene, view);
            showLevel(view.scene.emoji, view.scene.level);
            bar.style.transform = `scaleX(${view.scene.bar.value / 100})`;
        },
        forget: () => playfield.flights.clear(),
    };
}
