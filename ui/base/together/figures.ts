import pictures from "virtual:art/base/together";
import { preparePictures } from "../art/tracing.ts";
import type { Handicap } from "../bridge/types.ts";

/** These come with the figures, for screens whose own pictures every player fetches. */
export const SIGNS = { winner: "👑", robot: "🤖", gamepad: "🎮", unplugged: "🔌" };

/** What a player with each handicap carries. */
export const BURDENS: Record<Handicap, string> = { none: "🎈", light: "🎒", heavy: "🐘" };

/** The figures that the engine deals out are 🐸 🐷 🦊 🐙 🐼 🐯 🐰 🐵. A canvas can draw them once this has resolved. */
export function prepareFigures(): Promise<void> {
    return preparePictures(pictures);
}
