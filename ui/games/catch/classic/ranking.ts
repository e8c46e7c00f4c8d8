import type { CatchClassicScene } from "../../../base/bridge/types.ts";
import type { Flight, Flights } from "../flights.ts";

/** An emoji from this many levels ago is worth about a twentieth of the newest. */
const STALE_AGE = 6;
/** Until this level the sky is sparse, and the player is learning what gold means. */
const FIRST_LEVEL = 7;
/** From here a quarter or more of the sky is hazards, whose bright edges would drown the rest. */
const FIRST_DULL_LEVEL = 16;
/** One that is this near the top is as good as gone. */
const LEAVING_MS = 500;

/**
 * Makes Classic's crowded sky readable: stale emoji and hazards recede, and while no gold one is there, the most
 * valuable kind that is has a ring. In Classic a good emoji's layer is the level that brought it.
 */
export function rank({ level, sky }: CatchClassicScene, flights: Flights): void {
    const { travel, flying, coming, launched, events } = sky;
    // The ring moves only in a frame that is drawn anyway.
    if (level < FIRST_LEVEL || (launched.length === 0 && !events.some((event) => "id" in event))) return;
    const all = [...flying, ...coming].flatMap((id) => flights.get(id) ?? []);
    const good = all.filter(({ sprite: one }) => one.worth && travel < one.born + one.duration - LEAVING_MS);
    const best = topLayer(good.filter(({ isCatchable }) => isCatchable)) || topLayer(good);
    for (const { element, sprite } of all) {
        if (sprite.kind === "bad") element.classList.toggle("dull", level >= FIRST_DULL_LEVEL);
        if (!sprite.worth) continue;
        const isBest = sprite.layer >= best && sprite.layer < level;
        element.classList.toggle("ringed", isBest);
        element.classList.toggle("stale", !isBest && level - sprite.layer >= STALE_AGE);
    }
}

function topLayer(flights: Flight[]): number {
    return Math.max(0, ...flights.map(({ sprite }) => sprite.layer));
}
