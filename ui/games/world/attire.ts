import { preparePictures } from "../../base/art/tracing.ts";
import { whenWanted } from "../../base/art/worn.ts";
import { OUTFITS, type Outfit } from "../../base/wardrobe/outfits.ts";
import { STAMP_REACH, STAMPS } from "../../base/wardrobe/stamps.ts";
import { boxed, lookUp } from "../../base/wardrobe/svg.ts";

/** An item's parts are drawn as emoji are, under names such as `outfit-pirate.hat`. Each is prepared when first seen. */
function preparer<Part extends string>(
    id: string,
    parts: Record<Part, string>,
): () => Record<Part, string> | undefined {
    const entries = Object.entries<string>(parts);
    return whenWanted(async () => {
        await preparePictures(Object.fromEntries(entries.map(([part, drawing]) => [`${id}.${part}`, drawing])));
        return Object.fromEntries(entries.map(([part]) => [part, `${id}.${part}`])) as Record<Part, string>;
    });
}

const outfits = Object.fromEntries(Object.entries(OUTFITS).map(([id, parts]) => [id, preparer(id, parts)]));
const stamps = Object.fromEntries(
    Object.entries(STAMPS).map(([id, drawing]) => [id, preparer(id, { mat: boxed(drawing, STAMP_REACH) })]),
);

/** The names of its pictures, once they can be drawn. */
export function outfit(id: string): Outfit | undefined {
    return lookUp(outfits, id)?.();
}

/** The name of the picture that a motif lies on, once it can be drawn. */
export function mat(id: string): string | undefined {
    return lookUp(stamps, id)?.()?.mat;
}
