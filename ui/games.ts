import type { GameId } from "./base/bridge/types.ts";
import type { Games, Mode } from "./base/component.ts";
import { CatchComponent } from "./games/catch/component.ts";

const MEDALS = { bronze: "\u{1f949}", silver: "\u{1f948}", gold: "\u{1f947}", platinum: "\u{1f48e}" };
const LATER_MODES = import.meta.glob<Mode>("./games/*/*/mode.ts", { eager: true, import: "MODE" });

/** Each is in a folder of its own name, under its game's. */
function laterModes(game: GameId): Record<string, Mode> {
    const modes = Object.entries(LATER_MODES).filter(([path]) => path.startsWith(`./games/${game}/`));
    return Object.fromEntries(modes.map(([path, mode]) => [path.split("/")[3], mode]));
}

export const GAMES: Games = {
    catch: {
        load: (context) => new CatchComponent(context),
        modes: {
            classic: {
                icon: "🍓",
                preview: [
                    ["🥝", -110, 74, 36, "badge high"],
                    ["🍌", -70, 34, 48, "badge high"],
                    ["🍓", -4, 46, 68, "badge newest"],
                    ["💀", 64, 30, 48, "badge bad"],
                    ["🍇", 104, 68, 42, "badge high"],
                    ["👆", 26, 80, 46],
                ],
                name: "classic",
                tagline: "catchTagline",
                loadRenderer: async () => (await import("./games/catch/renderer.ts")).renderer,
                shareDetail: ({ scene }) =>
                    scene?.game === "catch" ? `${scene.emoji} ${scene.level}/${scene.lastLevel}` : "",
            },
            ...laterModes("catch"),
        },
    },
    flap: {
        load: async (context) => (await import("./games/flap/component.ts")).load(context),
        modes: {
            classic: {
                icon: "🐤",
                preview: [
                    ["", -105, -18, 80, "pipe upper"],
                    ["", -105, 108, 80, "pipe"],
                    ["", 62, -8, 80, "pipe upper"],
                    ["", 62, 118, 80, "pipe"],
                    ["🐤", -18, 48, 58, "mirrored"],
                ],
                name: "classic",
                tagline: "flapTagline",
                loadRenderer: async () => (await import("./games/flap/component.ts")).loadRenderer(),
                shareDetail: ({ scene }) => (scene?.game === "flap" && scene.medal ? MEDALS[scene.medal] : ""),
            },
            ...laterModes("flap"),
        },
    },
    world: {
        load: async (context) => (await import("./games/world/component.ts")).load(context),
        modes: {
            roam: {
                icon: "🌳",
                preview: [
                    ["🌳", -118, 40, 92],
                    ["👕", -42, 74, 46],
                    ["🙂", -42, 40, 50],
                    ["🔨", -6, 56, 46, "mirrored"],
                    ["👕", 48, 74, 46],
                    ["🤖", 48, 38, 52],
                    ["🐇", 102, 66, 46],
                ],
                name: "roam",
                tagline: "roamTagline",
                finished: "finished",
                loadRenderer: async () => (await import("./games/world/component.ts")).loadRenderer(),
                shareDetail: ({ scene }) => (scene?.game === "world" ? `\u{1f4ab} ${scene.tally.knockOuts}` : ""),
            },
            ...laterModes("world"),
        },
    },
};
