import type { Look } from "./art/look.ts";
import type { GameId, View } from "./bridge/types.ts";
import { CatchStage } from "./catch/stage.ts";
import type { Monitor, Stage, StageContext } from "./stage.ts";

interface GameEntry {
    /** On the other games' home screens. */
    icon: string;
    /** Its leaderboard's name in the Yandex Console, if it has one. */
    board?: string;
    /** Catch comes with the page. The others' code and art are fetched when they are first chosen. */
    load(context: StageContext): Stage | Promise<Stage>;
    monitor(): Promise<(look: Look) => Monitor>;
    /** What a shared result says besides the score. Its emoji are text, and escaped so that no picture is bundled. */
    boast(view: View): string;
}

const MEDALS = { bronze: "\u{1f949}", silver: "\u{1f948}", gold: "\u{1f947}", platinum: "\u{1f48e}" };

export const GAMES: Record<GameId, GameEntry> = {
    catch: {
        icon: "🍓",
        board: "leader",
        load: (context) => new CatchStage(context),
        monitor: async () => (await import("./catch/monitor.ts")).monitor,
        boast: ({ scene }) => (scene?.game === "catch" ? `${scene.emoji} ${scene.level}/${scene.lastLevel}` : ""),
    },
    flap: {
        icon: "🐤",
        board: "flap",
        load: async (context) => (await import("./flap/stage.ts")).load(context),
        monitor: async () => (await import("./flap/stage.ts")).monitors(),
        boast: ({ scene }) => (scene?.game === "flap" && scene.medal ? MEDALS[scene.medal] : ""),
    },
    world: {
        icon: "🌳",
        load: async (context) => (await import("./world/stage.ts")).load(context),
        monitor: async () => (await import("./world/stage.ts")).monitors(),
        boast: ({ scene }) => (scene?.game === "world" ? `\u{1f4ab} ${scene.tally.knockOuts}` : ""),
    },
};
