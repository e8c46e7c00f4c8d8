import type { Entry } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatNumber, phrase, say } from "../../base/text/text.ts";

/** Past this ratio of highest to typical, the scale is logarithmic. Catch's scores reach twelve digits. */
const WIDE_RANGE = 30;
/** Up to this many bars each have their score on top. */
const ROOMY = 5;

/** Recent scores as bars, with a labelled scale, and the latest score in the caption. */
export function chart(recent: Entry[]): HTMLElement {
    const scores = recent.map(([, score]) => score);
    const highest = Math.max(1, ...scores);
    const median = [...scores].sort((a, b) => a - b)[(scores.length - 1) >> 1] ?? 0;
    const isLogarithmic = highest > WIDE_RANGE * Math.max(1, median);
    const share = (score: number): number =>
        isLogarithmic ? Math.log1p(score) / Math.log1p(highest) : score / highest;

    const bars = recent.map(([, score, speed]) => {
        const bar = create("i", speed < 100 ? "slow" : score === highest ? "highest" : "");
        if (recent.length <= ROOMY) bar.append(create("b", "", formatNumber(score, 9999)));
        bar.style.height = `${3 + 97 * share(score)}%`;
        bar.title = formatNumber(score);
        bar.dataset.value = String(score);
        return bar;
    });
    const middle = Math.round(isLogarithmic ? Math.sqrt(highest) : highest / 2);
    const marks = [...new Set([highest, middle, 0])].map((mark) => create("b", "", formatNumber(mark, 9999)));
    const plot = create("div", "plot", ...(recent.length > ROOMY ? [create("span", "scale", ...marks)] : []), ...bars);
    plot.setAttribute("role", "img");
    plot.setAttribute("aria-label", `${say("recent")}: ${scores.map((score) => formatNumber(score)).join("; ")}`);

    const latest = scores[scores.length - 1];
    const caption = create("p", "small-print", phrase(latest === undefined ? "nothingYet" : "recent"));
    if (latest !== undefined) caption.append(create("b", "", `${say("last")} ${formatNumber(latest)}`));
    return create("div", "chart", caption, plot);
}
