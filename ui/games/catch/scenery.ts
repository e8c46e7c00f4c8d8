import { isMotionReduced } from "../../base/art/motion.ts";
import { addPictures } from "../../base/art/pictures.ts";
import type { Land } from "../../base/bridge/types.ts";
import { create, find } from "../../base/dom.ts";

/** What a land's folder exports. The orchard has no markup, because its backdrop is in index.html. */
interface Pack {
    pictures: Record<string, string>;
    markup?: string;
    props: string[];
}

const FADE_MS = 900;
const FETCHERS: Record<Land, () => Promise<Pack>> = {
    orchard: () => import("./lands/orchard/orchard.ts"),
    beach: () => import("./lands/beach/beach.ts"),
    kitchen: () => import("./lands/kitchen/kitchen.ts"),
    forest: () => import("./lands/forest/forest.ts"),
    snow: () => import("./lands/snow/snow.ts"),
    space: () => import("./lands/space/space.ts"),
};

/** In the order of travel. */
export const LANDS = Object.keys(FETCHERS) as Land[];

const fetches: Partial<Record<Land, Promise<void>>> = {};
const packs: Partial<Record<Land, Pack>> = {};
let wanted: Land | undefined;
/** What lies over the orchard, if another land is showing. */
let cover: HTMLElement | undefined;
let copies = 0;

/** Fetches a land's scenery and adds its emoji's pictures. If it rejects, the next call tries again. */
export function loadLand(land: Land): Promise<void> {
    fetches[land] ??= FETCHERS[land]().then(
        (pack) => {
            addPictures(pack.pictures);
            packs[land] = pack;
            if (land === wanted) change(land);
        },
        (error: unknown) => {
            delete fetches[land];
            throw error;
        },
    );
    return fetches[land];
}

/** Whether `loadLand` has succeeded. The orchard can be shown and pictured before that, but lacks Journey's emoji. */
export function hasLand(land: Land): boolean {
    return land in packs;
}

/** Makes it Catch's backdrop. One that has not come is fetched, and the present one stays until then. */
export function showLand(land: Land): void {
    if (land === wanted) return;
    wanted = land;
    if (land === "orchard" || hasLand(land)) change(land);
    else loadLand(land).catch(console.debug);
}

/**
 * A new `<svg class="land land-NAME">` of a loaded land's landscape. It is about 4:1 with a clear sky, and is cropped at the
 * sides or the top to fill another shape. lands/colours.css has the colours to put around it.
 */
export function landPicture(land: Land): Element {
    const picture = find(".land", draw(land));
    for (const name of ["hidden", "data-for"]) picture.removeAttribute(name);
    picture.classList.add(`land-${land}`);
    return picture;
}

/** Emoji of things that stand about in a loaded land. */
export function propsOf(land: Land): string[] {
    return packs[land]?.props ?? [];
}

/** Each copy has ids of its own, so that it outlives the others. */
function draw(land: Land): HTMLElement {
    const markup = packs[land]?.markup ?? find("#backdrop > .orchard").outerHTML;
    const innerHTML = markup.replace(/ id="|href="#/g, `$&copy${++copies}-`);
    return Object.assign(create("div", `scenery backdrop layer land-${land}`), { innerHTML });
}

function change(land: Land): void {
    const backdrop = find("#backdrop");
    if (backdrop.dataset.land === land) return;
    backdrop.dataset.land = land;
    const [old, next] = [cover, land === "orchard" ? undefined : draw(land)];
    cover = next;
    if (next) backdrop.append(next);
    else backdrop.classList.remove("covered");

    const fade = (next ?? old)?.animate({ opacity: next ? [0, 1] : [1, 0] }, isMotionReduced() ? 0 : FADE_MS);
    void fade?.finished.then(() => {
        old?.remove();
        // Without a graphics card, even what is covered is painted again under every emoji.
        if (next && next === cover) backdrop.classList.add("covered");
    });
}
