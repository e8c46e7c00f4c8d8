import type { GameId, Scene } from "./base/bridge/types.ts";
import type { Game, Games, Mode } from "./base/component.ts";
import { MODE as catchClassic } from "./games/catch/classic/mode.ts";
import { catchComponent } from "./games/catch/component.ts";
import { MODE as journey } from "./games/catch/journey/mode.ts";
import { MODE as rush } from "./games/catch/rush/mode.ts";
import { MODE as flapClassic } from "./games/flap/classic/mode.ts";
import { MODE as trek } from "./games/flap/trek/mode.ts";
import { MODE as party } from "./games/world/party/mode.ts";
import { MODE as roam } from "./games/world/roam/mode.ts";

/** A match has a scene of its own, but is drawn by the mode that it is opened from. */
type SoloScene = Exclude<Scene["mode"], "catch-duel" | "flap-race">;
/** The names of a game's modes. They come from the engine's scenes, so that tsc finds a mode that the page lacks. */
type ModeName<Id extends GameId, Key = SoloScene> = Key extends `${Id}-${infer Name}` ? Name : never;

export const GAMES: Games = {
    catch: { code: () => ({ load: catchComponent }), modes: { classic: catchClassic, rush, journey } },
    flap: {
        code: () => import("./games/flap/component.ts"),
        modes: { classic: flapClassic, trek },
    },
    world: {
        code: () => import("./games/world/component.ts"),
        modes: { roam, party },
    },
} satisfies { [Id in GameId]: Game & { modes: Record<ModeName<Id>, Mode> } };
