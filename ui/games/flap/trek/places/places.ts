import type { Kind } from "../twists.ts";
import { AUTUMN, CANYON, JUNGLE, MEADOW, SEA } from "./lowlands.ts";
import type { Place } from "./place.ts";
import { CAVE, FOREST, MOON, SNOW, VOLCANO } from "./wilds.ts";

export const PLACES: Record<Kind, Place> = {
    calm: MEADOW,
    tide: SEA,
    squeeze: CANYON,
    wind: AUTUMN,
    tunnels: CAVE,
    moon: MOON,
    dark: FOREST,
    gusts: VOLCANO,
    stairs: SNOW,
    rain: JUNGLE,
};
