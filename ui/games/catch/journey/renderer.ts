import { type Look, sprite } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Renderer } from "../../../base/component.ts";
import { create, onChange } from "../../../base/dom.ts";
import { Playfield } from "../playfield.ts";
import { LANDS, loadLand, showLand } from "../scenery.ts";
import { iconOf, progressOf, words } from "./asks.ts";
import { sceneOf } from "./briefs.ts";
import { Overlay } from "./overlay.ts";

/** A replay shows the sky, the stage, its goal, the clock and the hearts. It may be of any land. */
export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await Promise.all(LANDS.map(loadLand));
    return renderer;
}

function renderer(look: Look): Renderer {
    const [field, goal, bar, rest] = [create("div", "sky"), create("span", ""), create("i", ""), create("span", "")];
    const root = create("div", "layer", field, create("p", "pill progress", goal, create("span", "track", bar), rest));
    const playfield = new Playfield(root, field, () => look);
    const overlay = new Overlay(field, () => look);
    root.prepend(overlay.weather);
    const show = onChange((stage: number, icon: string, share: number, seconds: number, hearts: number) => {
        goal.replaceChildren(sprite(icon, look), words("stageNumber", stage));
        rest.replaceChildren(picture("❤️"), `${hearts} · `, words("secondsCount", seconds));
        bar.style.transform = `scaleX(${share})`;
    });
    return {
        root,
        draw(view) {
            const scene = sceneOf(view);
            if (!scene?.goals[0]) return;
            showLand(scene.sky.land);
            playfield.draw(scene.sky, view);
            overlay.draw(scene);
            show(scene.stage, iconOf(scene.goals[0]), progressOf(scene.goals), scene.secondsLeft, scene.hearts);
        },
        reset: () => playfield.flights.clear(),
    };
}
