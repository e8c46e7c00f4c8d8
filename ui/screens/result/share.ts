import type { RunResult, SeatView, View } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { formatNumber, say } from "../../base/text/text.ts";
import { formatDay } from "../../base/text/time.ts";
import { copy } from "../../base/widgets/widgets.ts";

/** A portal allows no outside links. Its page is always in a frame, even when its SDK has failed. */
function link(
    { game, mode, score, hasPortal, stages }: View,
    { code, seed }: RunResult,
    isOriginal: boolean,
): string | undefined {
    const isOwnPage = import.meta.env.MODE === "web" && !hasPortal && window === window.top;
    // The seed comes last, which is where the first release's seed box looks for it.
    const run = stages ? `&stage=${seed}` : `${score > 0 ? `&beat=${score}` : ""}&seed=${code}`;
    const query = `game=${game}${isOriginal ? "" : `&mode=${mode}`}${run}`;
    return isOwnPage ? `${location.origin}${location.pathname}?${query}` : undefined;
}

/** A game with strangers leaves nothing to invite anyone to. */
function invitation({ isPrivate, code, link }: SeatView): (string | null)[] {
    return isPrivate ? [`${say("room")} ${code}`, link] : [];
}

function text(view: View, games: Games): string {
    const { game, result, score, speed, records } = view;
    const { seat } = view.online;
    if (!result) return "";
    const { icon, name, shareDetail } = modeOf(games, view);
    const isOriginal = view.mode === records?.modes[0];
    const streak = records?.daily?.streak ?? 0;
    const run = view.stages ? `${say("stage")} ${result.seed}` : `${say("seed")} ${result.code}`;
    const lines = [
        `${icon} ${say("arcade")}: ${say(game)}${isOriginal ? "" : ` · ${say(name)}`}`,
        result.daily !== null && `\u{1f4c5} ${formatDay(result.daily)} \u{1f525}${streak}`,
        [`🎯 ${formatNumber(score, Infinity)}`, shareDetail(view), speed < 100 && `🐢 ${speed}%`]
            .filter(Boolean)
            .join(" "),
        ...(seat ? invitation(seat) : [`\u{1f331} ${run}`, link(view, result, isOriginal)]),
    ];
    return lines.filter(Boolean).join("\n");
}

/** On a phone it opens the system's share sheet. Elsewhere it copies. */
export async function share(view: View, games: Games, from: HTMLButtonElement): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches && window === window.top;
    if (hasSheet) await navigator.share({ text: text(view, games) }).catch(() => undefined);
    else await copy(text(view, games), from);
}
