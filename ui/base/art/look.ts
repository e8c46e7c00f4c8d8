import type { Look as LookName } from "../bridge/types.ts";
import type { Mood } from "./mascot.ts";
import { picture, template } from "./pictures.ts";
import { type Pose, poseOf } from "./poses.ts";

/** A way to draw the emoji that are in play. Menus always use the bundled one. */
export interface Look {
    name: LookName;
    /** Its own picture, ready to be drawn on a canvas. With none, it takes the bundled one. */
    source(emoji: string): CanvasImageSource | undefined;
    url(emoji: string): string;
    pose(emoji: string): Pose;
    /** Pip on the field, if not as `figure` draws it. */
    mascot?(mood: Mood): string;
}

export const BUNDLED: Look = {
    name: "bundled",
    source: () => undefined,
    url: (emoji) => template(emoji).src,
    pose: poseOf,
};

let chosen = BUNDLED;

export function setChosenLook(look: Look): void {
    chosen = look;
}

export function chosenLook(): Look {
    return chosen;
}

/** An emoji that is in play, as an element. */
export function sprite(emoji: string, look = chosen): HTMLImageElement {
    return look === BUNDLED ? picture(emoji) : Object.assign(picture(emoji), { src: look.url(emoji) });
}
