import type { View } from "../bridge/types.ts";
import { GAMES } from "../games.ts";
import { formatNumber, say } from "../text/text.ts";
import { copy } from "./widgets.ts";

const DAY_MS = 86_400_000;

export function dateOf(day: number): string {
    return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A portal allows no outside links. Its page is always in a frame, even when its SDK has failed. */
function link({ game, hasPortal }: View, seed: number): string | undefined {
    const isOwnPage = import.meta.env.MODE === "web" && !hasPortal && window === window.top;
    return isOwnPage ? `${location.origin}${location.pathname}?game=${game}&seed=${seed}` : undefined;
}

function text(view: View): string {
    const { game, result, score, speed, records } = view;
    if (!result) return "";
    const streak = records?.daily?.streak ?? 0;
    const lines = [
        `${GAMES[game].icon} ${say("arcade")}: ${say(game)}`,
        result.daily !== null && `\u{1f4c5} ${dateOf(result.daily)} \u{1f525}${streak}`,
        [`🎯 ${formatNumber(score, Infinity)}`, GAMES[game].boast(view), speed < 100 && `🐢 ${speed}%`]
            .filter(Boolean)
            .join(" "),
        `\u{1f331} ${say("seed")} ${result.seed}`,
        link(view, result.seed),
    ];
    return lines.filter(Boolean).join("\n");
}

/** On a phone it opens the system's share sheet. Elsewhere it copies. */
export async function share(view: View, from: HTMLButtonElement): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches && window === window.top;
    if (hasSheet) await navigator.share({ text: text(view) }).catch(() => undefined);
    else await copy(text(view), from);
}
