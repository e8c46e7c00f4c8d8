import { type Look, sprite } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Renderer } from "../../../base/component.ts";
import { create, onChange } from "../../../base/dom.ts";
import { Playfield } from "../playfield.ts";
import { LANDS, loadLand, showLand } from "../scenery.ts";
import { iconOf, words } from "./asks.ts";
import { hudOf } from "./briefs.ts";
import { Overlay } from "./overlay.ts";

/** A replay shows the sky, the stage, its goal, the clock and the hearts. It may be of any land. */
export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await Promise.all(LANDS.map(loadLand));
    return (look) => {
        const [field, goal, bar, rest] = [
            create("div", "sky"),
            create("span", ""),
            create("i", ""),
            create("span", ""),
        ];
        const root = create(
            "div",
            "layer",
            field,
            create("p", "pill progress", goal, create("span", "track", bar), rest),
        );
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
                const hud = hudOf(view);
                if (view.scene?.game !== "catch" || !hud?.goals[0]) return;
                showLand(view.scene.land);
                playfield.draw(view.scene, view);
                overlay.draw(view.scene, hud);
                const share = hud.goals.reduce((sum, { value, target }) => sum + value / target, 0) / hud.goals.length;
                show(hud.stage, iconOf(hud.goals[0]), share, hud.secondsLeft, hud.hearts);
            },
            reset: () => playfield.flights.clear(),
        };
    };
}
