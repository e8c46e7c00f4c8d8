import { chosenLook, sprite } from "../../../../base/art/look.ts";
import { urlOf } from "../../../../base/wardrobe/svg.ts";
import { whenArrived } from "./cast.ts";
import type { Pose } from "./character.ts";
import { figure } from "./figure.ts";

/** Far enough for most of a hat and a claw. */
const REACH = 120;
const POSE: Pose = { expression: "sly", arms: "rest", wear: 0, isApart: false };

/** A boss, for wherever an emoji's picture can go. It is its emoji until its land has come, and always in ASCII. */
export function bossPortrait(emoji: string, look = chosenLook()): HTMLImageElement {
    const image = sprite(emoji, look);
    if (look.name === "ascii") return image;
    whenArrived(emoji, (character) => {
        image.src = urlOf(`<g transform='translate(0 10)'>${figure(character, POSE)}</g>`, REACH);
    });
    return image;
}
