import { picture } from "../../base/art/pictures.ts";
import type { Entry } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatNumber, formatPercent, phrase, say } from "../../base/text/text.ts";

/** Past this ratio of highest to typical, the scale is logarithmic. Catch's scores reach twelve digits. */
const WIDE_RANGE = 30;
/** Up to this many bars each have their score on top. */
const ROOMY = 5;

/** A slow score is followed by its speed. */
function label([, score, speed]: Entry): string {
    const exact = formatNumber(score, Infinity);
    return speed < 100 ? `${exact} (${say("speed")} ${formatPercent(speed)})` : exact;
}

/**
 * Recent scores as bars, with a labelled scale, and the latest score in the caption.
 * Scores of different stages are not alike, so none is marked as the highest.
 */
export function chart(recent: Entry[], areAlike: boolean): HTMLElement {
    const scores = recent.map(([, score]) => score);
    const highest = Math.max(1, ...scores);
    const median = [...scores].sort((a, b) => a - b)[(scores.length - 1) >> 1] ?? 0;
    const isLogarithmic = highest > WIDE_RANGE * Math.max(1, median);
    const share = (score: number): number =>
        isLogarithmic ? Math.log1p(score) / Math.log1p(highest) : score / highest;

    const bars = recent.map((entry) => {
        const [, score, speed] = entry;
        const bar = create("i", speed < 100 ? "slow" : areAlike && score === highest ? "highest" : "");
        const mark = speed < 100 ? [picture("🐢")] : [];
        if (recent.length <= ROOMY) bar.append(create("b", "", ...mark, formatNumber(score, 9999)));
        bar.style.height = `${3 + 97 * share(score)}%`;
        bar.title = label(entry);
        bar.dataset.value = String(score);
        return bar;
    });
    const middle = Math.round(isLogarithmic ? Math.sqrt(highest) : highest / 2);
    const marks = [...new Set([highest, middle, 0])].map((mark) => create("b", "", formatNumber(mark, 9999)));
    const plot = create("div", "plot", ...(recent.length > ROOMY ? [create("span", "scale", ...marks)] : []), ...bars);
    plot.setAttribute("role", "img");
    plot.setAttribute("aria-label", `${say("recent")}: ${recent.map(label).join("; ")}`);

    const latest = recent[recent.length - 1];
    const caption = create("p", "small-print", phrase(latest === undefined ? "nothingYet" : "recent"));
    if (latest !== undefined) caption.append(create("b", "", `${say("last")} ${label(latest)}`));
    return create("div", "chart", caption, plot);
}
