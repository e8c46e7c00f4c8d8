import type { CatchClassicScene } from "../../../base/bridge/types.ts";
import { type Flight, type Flights, grade } from "../flights.ts";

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
    const all = flying
        .concat(coming)
        .map((id) => flights.get(id))
        .filter((flight) => flight !== undefined);
    const good = all.filter(({ sprite: one }) => one.worth && travel < one.born + one.duration - LEAVING_MS);
    const best = topLayer(good.filter(({ isCatchable }) => isCatchable)) || topLayer(good);
    for (const flight of all) {
        const { kind, worth, layer } = flight.sprite;
        if (kind === "bad") grade(flight, level >= FIRST_DULL_LEVEL ? "dull" : "");
        else if (worth && layer >= best && layer < level) grade(flight, "ringed");
        else if (worth) grade(flight, level - layer >= STALE_AGE ? "stale" : "");
    }
}

function topLayer(flights: Flight[]): number {
    return flights.reduce((top, { sprite }) => Math.max(top, sprite.layer), 0);
}
