import type { SeatView, View } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { formatNumber, say } from "../../base/text/text.ts";
import { formatDay } from "../../base/text/time.ts";
import { copy } from "../../base/widgets/widgets.ts";

/** A portal allows no outside links. Its page is always in a frame, even when its SDK has failed. */
function link({ hasPortal }: View, query: string): string | undefined {
    const isOwnPage = import.meta.env.MODE === "web" && !hasPortal && window === window.top;
    return isOwnPage ? `${location.origin}${location.pathname}?${query}` : undefined;
}

/** A game with strangers leaves nothing to invite anyone to. */
function invitation({ isPrivate, code, link }: SeatView): (string | null)[] {
    return isPrivate ? [`${say("room")} ${code}`, link] : [];
}

function text(view: View, games: Games): string {
    const {
        game,
        score,
        speed,
        online: { seat },
    } = view;
    if (!view.content.result) return "";
    const { ending, streak, stage, query } = view.content.result;
    const { icon, name, shareDetail } = modeOf(games, view);
    const isOriginal = view.mode === Object.keys(games[game].modes)[0];
    const run = stage ? `${say("stage")} ${stage.number}` : `${say("seed")} ${ending.code}`;
    const lines = [
        `${icon} ${say("arcade")}: ${say(game)}${isOriginal ? "" : ` · ${say(name)}`}`,
        ending.daily !== null && `\u{1f4c5} ${formatDay(ending.daily)} \u{1f525}${streak}`,
        [`🎯 ${formatNumber(score, Infinity)}`, shareDetail(view), speed < 100 && `🐢 ${speed}%`]
            .filter(Boolean)
            .join(" "),
        ...(seat ? invitation(seat) : [`\u{1f331} ${run}`, link(view, query)]),
    ];
    return lines.filter(Boolean).join("\n");
}

/** On a phone it opens the system's share sheet. Elsewhere it copies. */
export async function share(view: View, games: Games, from: HTMLButtonElement): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches && window === window.top;
    if (hasSheet) await navigator.share({ text: text(view, games) }).catch(() => undefined);
    else await copy(text(view, games), from);
}
