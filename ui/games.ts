import type { Games } from "./base/stage.ts";
import { CatchStage } from "./catch/stage.ts";

const MEDALS = { bronze: "\u{1f949}", silver: "\u{1f948}", gold: "\u{1f947}", platinum: "\u{1f48e}" };

export const GAMES: Games = {
    catch: {
        icon: "🍓",
        board: "leader",
        load: (context) => new CatchStage(context),
        loadRenderer: async () => (await import("./catch/renderer.ts")).renderer,
        shareDetail: ({ scene }) => (scene?.game === "catch" ? `${scene.emoji} ${scene.level}/${scene.lastLevel}` : ""),
    },
    flap: {
        icon: "🐤",
        board: "flap",
        load: async (context) => (await import("./flap/stage.ts")).load(context),
        loadRenderer: async () => (await import("./flap/stage.ts")).loadRenderer(),
        shareDetail: ({ scene }) => (scene?.game === "flap" && scene.medal ? MEDALS[scene.medal] : ""),
    },
    world: {
        icon: "🌳",
        load: async (context) => (await import("./world/stage.ts")).load(context),
        loadRenderer: async () => (await import("./world/stage.ts")).loadRenderer(),
        shareDetail: ({ scene }) => (scene?.game === "world" ? `\u{1f4ab} ${scene.tally.knockOuts}` : ""),
    },
};
