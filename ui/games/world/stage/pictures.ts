import { addPictures, template } from "../../../base/art/pictures.ts";

/** A canvas can draw a picture only once it is decoded, and World has too many to wait for them all. */
const undecoded = new Set<string>();
const known = new Set<string>();
/** Those who have painted without a picture, and how many pictures they wait for. */
const repaints = new Set<() => void>();
let awaited = 0;

async function decode(emoji: string): Promise<void> {
    await template(emoji)
        .decode()
        .finally(() => undecoded.delete(emoji));
}

/** Waits only for those named in `first`. The others are decoded when they are first drawn, or by `decodeAhead`. */
export async function addPack(pack: Record<string, string>, first: string[]): Promise<void> {
    addPictures(pack);
    for (const emoji of Object.keys(pack)) {
        if (!known.has(emoji)) undecoded.add(emoji);
        known.add(emoji);
    }
    await Promise.all(first.map(decode));
}

/** Call it at every frame, so that a picture is nearly always there before it is wanted. */
export function decodeAhead(): void {
    const [next] = undecoded;
    if (next && awaited === 0) void decode(next);
}

/** If not, `repaint` is called once all that were wanted can be drawn. */
export function canDraw(emoji: string, repaint: () => void): boolean {
    if (!undecoded.has(emoji)) return true;
    repaints.add(repaint);
    awaited++;
    void decode(emoji).finally(() => {
        if (--awaited > 0) return;
        const due = [...repaints];
        repaints.clear();
        for (const one of due) one();
    });
    return false;
}
