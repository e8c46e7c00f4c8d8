import { sprite } from "../../../../base/art/look.ts";
import type { StageThumb } from "../../../../base/bridge/types.ts";
import { create } from "../../../../base/dom.ts";
import { bossPortrait } from "../bosses/portrait.ts";
import { goalPicture } from "./pictograms.ts";
import { weatherSigns } from "./weather-signs.ts";
import "./thumbs.css";

/** A stage as a still that fills its parent: what it is after in the middle, and some of the rest around that. */
export function stageThumb({ land, aim, extras, isWindy, hasNight }: StageThumb): HTMLElement {
    const [hero = extras[0] ?? ""] = aim.emoji;
    const others = [...aim.emoji, ...extras].filter((emoji) => emoji !== hero).slice(0, 4);
    const middle = aim.kind === "boss" ? bossPortrait(hero) : create("i", "badge newest", sprite(hero));
    const sky = create("span", "thumb-sky", middle, ...others.map((emoji) => sprite(emoji)));
    const thumb = create("span", `stage-thumb backdrop land-${land}`, sky, weatherSigns(isWindy, hasNight));
    thumb.prepend(goalPicture(aim.kind));
    return thumb;
}
