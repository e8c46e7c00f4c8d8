import type { Look as LookName } from "../bridge/types.ts";
import { picture, template } from "./pictures.ts";
import { type Pose, poseOf } from "./poses.ts";

/** A way to draw the emoji that are in play. Menus always use the bundled one. */
export interface Look {
    name: LookName;
    /** Ready to be drawn on a canvas. */
    source(emoji: string): CanvasImageSource;
    url(emoji: string): string;
    pose(emoji: string): Pose;
}

export const BUNDLED: Look = { name: "bundled", source: template, url: (emoji) => template(emoji).src, pose: poseOf };

const LOADERS: Record<LookName, () => Promise<Look>> = {
    bundled: async () => BUNDLED,
    twemoji: async () => (await import("../looks/twemoji.ts")).load(),
    system: async () => (await import("../looks/system.ts")).SYSTEM,
    ascii: async () => (await import("../looks/ascii.ts")).ASCII,
};

export const LOOKS = Object.keys(LOADERS) as LookName[];
const loading = new Map<LookName, Promise<Look>>();
let [wanted, chosen] = [BUNDLED.name, BUNDLED];

/** One that cannot be fetched is drawn as the bundled one, and tried again next time. */
export function loadLook(name: LookName): Promise<Look> {
    const fallBack = (): Look => {
        loading.delete(name);
        return BUNDLED;
    };
    const look = loading.get(name) ?? LOADERS[name]().catch(fallBack);
    loading.set(name, look);
    return look;
}

export async function chooseLook(name: LookName): Promise<void> {
    wanted = name;
    const look = await loadLook(name);
    if (wanted === name) chosen = look;
}

export function chosenLook(): Look {
    return chosen;
}

/** An emoji that is in play, as an element. */
export function sprite(emoji: string, look = chosen): HTMLImageElement {
    return look === BUNDLED ? picture(emoji) : Object.assign(picture(emoji), { src: look.url(emoji) });
}
