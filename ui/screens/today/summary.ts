import type { DailyView, TodayView } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { MEDAL_EMOJI } from "../../base/menu/robots.ts";
import { formatNumber, say } from "../../base/text/text.ts";
import { formatDay } from "../../base/text/time.ts";
import { nameOf, scoreOf } from "./tiles.ts";

/** The day's results, for sharing: a line for each daily that has been played. */
export function summary({ day, streak, dailies }: TodayView, games: Games): string[] {
    const head = `📅 ${say("arcade")} ${formatDay(day)} 🔥${streak}`;
    return [head, ...dailies.flatMap((daily) => line(daily, games))];
}

function line(daily: DailyView, games: Games): string[] {
    const [shown, { medal, place }] = [scoreOf(daily), daily];
    if (!shown) return [];
    const words = [
        `${modeOf(games, daily).icon} ${say(nameOf(games, daily))}: ${formatNumber(shown.score, Infinity)}`,
        shown.isSlow && "🐢",
        medal && MEDAL_EMOJI[medal],
        place && `#${place.rank}`,
    ];
    return [words.filter(Boolean).join(" ")];
}
