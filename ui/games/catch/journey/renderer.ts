import type { Look } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { StageAim, StageLabel } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { create, onNewValue } from "../../../base/dom.ts";
import { Playfield } from "../playfield.ts";
import { showLand } from "../scenery.ts";
import { aimPictures, words } from "./asks.ts";
import { sceneOf } from "./briefs.ts";
import { Cheers } from "./cheers.ts";
import { StarMeter } from "./meter.ts";
import { Overlay } from "./overlay.ts";
import { loadPalette } from "./palette/palette.ts";

/** A replay shows the sky, the stage, its meter, the clock and the hearts. It may have any land and emoji. */
export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await loadPalette();
    return renderer;
}

function renderer(look: Look): Renderer {
    const [field, goal, rest] = [create("div", "sky"), create("span", ""), create("span", "")];
    const meter = new StarMeter();
    const root = create("div", "layer", field, create("div", "pill progress", goal, meter.root, rest));
    const playfield = new Playfield(root, field, () => look);
    const overlay = new Overlay(field, () => look);
    root.prepend(overlay.weather);
    const cheers = new Cheers(playfield);
    const show = onNewValue((stage: StageLabel, aim: StageAim, seconds: number, hearts: number) => {
        const number = typeof stage === "number" ? [words("stageNumber", stage)] : [];
        goal.replaceChildren(...aimPictures(aim, look).slice(0, 1), ...number);
        rest.replaceChildren(picture("❤️"), `${hearts} · `, words("secondsCount", seconds));
    });
    return {
        root,
        draw(view) {
            const scene = sceneOf(view);
            if (!scene) return;
            showLand(scene.sky.land);
            playfield.draw(scene.sky, view);
            overlay.draw(scene, view.pace);
            cheers.draw(scene);
            meter.draw(scene.meter, scene.aim);
            show(scene.stage, scene.aim, scene.secondsLeft, scene.hearts);
        },
        reset: () => playfield.flights.clear(),
    };
}
