import { picture } from "../art/pictures.ts";
import type { ReplayView } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { formatPercent, say } from "../text/text.ts";

/** Labels for a replay that was slowed, was a daily challenge, was played online, or has older rules. */
export function replayMarks({ speed, isDaily, isVerifiable, isOld }: ReplayView): Node[] {
    const mark = (emoji: string, words: string, className = "long"): Node =>
        create("span", "mark", picture(emoji), create("span", className, words));
    return [
        ...(speed < 100 ? [mark("🐢", formatPercent(speed), "")] : []),
        ...(isDaily ? [mark("📅", say("dailyMark"))] : []),
        ...(isVerifiable ? [] : [mark("🌐", say("notVerifiable"))]),
        ...(isOld ? [mark("📜", say("oldVersion"))] : []),
    ];
}
