import type { GameId } from "./bridge/types.ts";
import { CatchStage } from "./catch/stage.ts";
import type { Stage, StageContext } from "./stage.ts";

interface GameEntry {
    /** On the other games' home screens. */
    icon: string;
    /** Its leaderboard's name in the Yandex Console, if it has one. */
    board?: string;
    /** Catch comes with the page. The others' code and art are fetched when they are first chosen. */
    load(context: StageContext): Stage | Promise<Stage>;
}

export const GAMES: Record<GameId, GameEntry> = {
    catch: { icon: "🍓", board: "leader", load: (context) => new CatchStage(context) },
    flap: { icon: "🐤", board: "flap", load: async (context) => (await import("./flap/stage.ts")).load(context) },
    world: { icon: "🌳", load: async (context) => (await import("./world/stage.ts")).load(context) },
};
