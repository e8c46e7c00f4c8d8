import { whenWanted, wornIn } from "../../base/art/worn.ts";
import type { Company, Seat } from "../../base/bridge/types.ts";
import type { Outfit } from "../../base/wardrobe/outfits.ts";

/** What every scene of World has. */
interface Seated {
    you: Seat;
    company: Company;
}

/** Fetched only once some of it is worn or seen. */
const attire = whenWanted(() => import("./attire.ts"));

/** The player's own figure is in what they wear, whatever a server knows of it. */
function wornBy(seat: number, slot: "outfit" | "stamp", { you, company }: Seated): string | undefined {
    return wornIn(slot, seat === you ? undefined : (company.attires?.[seat] ?? null));
}

/** `undefined` for the everyday one, and until its pictures have come. */
export function wornOutfit(seat: number, scene: Seated): Outfit | undefined {
    const id = wornBy(seat, "outfit", scene);
    return id ? attire()?.outfit(id) : undefined;
}

/** The name of the picture that a seat's stamps lie on. */
export function matOf(seat: number, scene: Seated): string | undefined {
    const id = wornBy(seat, "stamp", scene);
    return id ? attire()?.mat(id) : undefined;
}
