import pictures from "virtual:art/records";
import { picture } from "../base/art/pictures.ts";
import type { Entry, Shelf } from "../base/bridge/types.ts";
import { create } from "../base/dom.ts";
import { addAssets } from "../base/menu/assets.ts";
import { footer, menuCard } from "../base/menu/card.ts";
import { fileButton } from "../base/menu/file-button.ts";
import { replayMarks } from "../base/menu/replay-marks.ts";
import { modeOf, type Stage, type StageContext } from "../base/stage.ts";
import { formatNumber, phrase, say } from "../base/text/text.ts";
import { formatDuration } from "../base/text/time.ts";
import { button } from "../base/widgets/widgets.ts";
import { PHRASES } from "./phrases.ts";
import "./records.css";

/** Past this ratio of highest to typical, the chart's scale is logarithmic. Catch's scores reach twelve digits. */
const WIDE_RANGE = 30;

function chart(recent: Entry[]): HTMLElement {
    const scores = recent.map(([, score]) => score);
    const [highest, median] = [
        Math.max(1, ...scores),
        [...scores].sort((a, b) => a - b)[(scores.length - 1) >> 1] ?? 0,
    ];
    const scale = highest > WIDE_RANGE * Math.max(1, median) ? Math.log1p : (score: number) => score;
    const bars = recent.map(([, score, speed]) => {
        const bar = create("i", speed < 100 ? "slow" : score === highest ? "highest" : "");
        bar.style.height = `${4 + (96 * scale(score)) / scale(highest)}%`;
        bar.title = formatNumber(score);
        bar.dataset.value = String(score);
        return bar;
    });
    const plot = create("div", "plot", ...bars);
    plot.setAttribute("role", "img");
    plot.setAttribute("aria-label", `${say("recent")}: ${scores.map((score) => formatNumber(score)).join("; ")}`);
    const caption = create("p", "small-print", phrase(recent.length > 0 ? "recent" : "nothingYet"));
    if (recent.length > 0) caption.append(create("b", "", picture("🏆"), formatNumber(Math.max(...scores))));
    return create("div", "chart", caption, plot);
}

export function load({ send, sendFile, games }: StageContext): Stage {
    addAssets(pictures, PHRASES);
    const history = create("div", "history");
    const rows = (["best", "latest"] as Shelf[]).map((shelf) => {
        const facts = create("span", "facts");
        const row = button("🎬", shelf === "best" ? "watchBest" : "watchLatest", "plain worded tape", () =>
            send({ watch: shelf }),
        );
        row.append(facts);
        return { shelf, row, facts };
    });
    const album = button("📖", "album", "plain", () => send({ action: "album" }));
    const open = fileButton("📂", "openReplay", (file) => sendFile("replay", file));
    menuCard("records", history, create("div", "tapes", ...rows.map(({ row }) => row)), footer(send, ...open, album));

    return {
        draw({ records, game, mode }) {
            if (!records) return;
            const modeName = records.modes.length > 1 ? say(modeOf(games, { game, mode }).name) : "";
            history.replaceChildren(create("p", "mode-name", modeName), chart(records.recent));
            if (game === "world") {
                const count = (name: "knockOuts" | "hunts"): string =>
                    `${say(name)}: ${formatNumber(records.counts[name] ?? 0)}`;
                history.append(create("p", "small-print", `${count("knockOuts")} · ${count("hunts")}`));
            }
            album.hidden = game !== "catch";
            for (const { shelf, row, facts } of rows) {
                const replay = records[shelf];
                row.hidden = !replay;
                if (!replay) continue;
                row.dataset.value = String(replay.score);
                const small = create("small", "", ...replayMarks(replay), formatDuration(replay.length));
                facts.replaceChildren(create("b", "", formatNumber(replay.score)), small);
            }
        },
    };
}
