import { FACTORY } from "./belts.ts";
import { VOLCANO } from "./crumble.ts";
import { RINK } from "./ice.ts";
import { JETTY } from "./ledges.ts";
import { MEADOW } from "./meadow.ts";
import type { Theme } from "./theme.ts";

/** By the engine's name for each arena. */
const THEMES: Record<string, Theme> = { meadow: MEADOW, ice: RINK, ledges: JETTY, belts: FACTORY, crumble: VOLCANO };

export function themeOf(arena: string): Theme {
    const theme = THEMES[arena];
    if (!theme) throw new Error(`the page has no arena ${arena}`);
    return theme;
}
