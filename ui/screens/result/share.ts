import type { SeatView, View } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { appLinkTo, linkTo, share } from "../../base/share.ts";
import { formatNumber, say } from "../../base/text/text.ts";
import { formatDay } from "../../base/text/time.ts";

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
        ...(seat ? invitation(seat) : [`\u{1f331} ${run}`, linkTo(view, query) ?? appLinkTo(query)]),
    ];
    return lines.filter(Boolean).join("\n");
}

export function shareResult(view: View, games: Games, from: HTMLButtonElement): Promise<void> {
    return share(text(view, games), from);
}
