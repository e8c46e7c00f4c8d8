import type { Tomorrow } from "../bridge/types.ts";
import { type Games, modeOf } from "../component.ts";
import { type Phrase, say } from "./text.ts";

/** What is special about a daily. Each twist that the engine can name has a text. */
export function twistText(twist: string): string {
    return say(`twist-${twist}` as Phrase);
}

/** It gives only the twist's name, which is its text up to the colon. */
export function tomorrowHint(games: Games, tomorrow: Tomorrow): string {
    return say("tomorrow", say(modeOf(games, tomorrow).name), twistText(tomorrow.twist).split(":")[0] ?? "");
}
