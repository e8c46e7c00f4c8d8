import type { View } from "../base/bridge/types.ts";
import type { Game } from "../base/stage.ts";
import { formatNumber, say } from "../base/text/text.ts";
import { formatDay } from "../base/text/time.ts";
import { copy } from "../base/widgets/widgets.ts";

/** A portal allows no outside links. Its page is always in a frame, even when its SDK has failed. */
function link({ game, hasPortal }: View, seed: number): string | undefined {
    const isOwnPage = import.meta.env.MODE === "web" && !hasPortal && window === window.top;
    return isOwnPage ? `${location.origin}${location.pathname}?game=${game}&seed=${seed}` : undefined;
}

function text(view: View, { icon, shareDetail }: Game): string {
    const { game, result, score, speed, records } = view;
    if (!result) return "";
    const streak = records?.daily?.streak ?? 0;
    const lines = [
        `${icon} ${say("arcade")}: ${say(game)}`,
        result.daily !== null && `\u{1f4c5} ${formatDay(result.daily)} \u{1f525}${streak}`,
        [`🎯 ${formatNumber(score, Infinity)}`, shareDetail(view), speed < 100 && `🐢 ${speed}%`]
            .filter(Boolean)
            .join(" "),
        `\u{1f331} ${say("seed")} ${result.seed}`,
        link(view, result.seed),
    ];
    return lines.filter(Boolean).join("\n");
}

/** On a phone it opens the system's share sheet. Elsewhere it copies. */
export async function share(view: View, game: Game, from: HTMLButtonElement): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches && window === window.top;
    if (hasSheet) await navigator.share({ text: text(view, game) }).catch(() => undefined);
    else await copy(text(view, game), from);
}
