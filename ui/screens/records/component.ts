import pictures from "virtual:art/screens/records";
import type { Component, PageContext } from "../../base/component.ts";
import { create, findAll } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard, placeName } from "../../base/menu/card.ts";
import { fileButton } from "../../base/menu/file-button.ts";
import { replayMarks } from "../../base/menu/replay-marks.ts";
import { formatNumber, say } from "../../base/text/text.ts";
import { formatDuration } from "../../base/text/time.ts";
import { button } from "../../base/widgets/widgets.ts";
import { chart } from "./chart.ts";
import "./records.css";

const NAMES = {
    best: "watchBest",
    latest: "watchLatest",
    oldBest: "oldVersion",
    lastMatch: "together",
    lastMade: "workshop",
} as const;

export function load({ send, sendFile, loadMode, games, ui }: PageContext): Component {
    addAssets(pictures);
    const history = create("div", "history spare");
    let unlistedPart: string | null = null;
    async function watch(shelf: keyof typeof NAMES): Promise<void> {
        if (shelf !== "lastMatch" && shelf !== "lastMade")
            return send({ records: shelf === "oldBest" ? "watchOldBest" : { watch: shelf } });
        // If its code does not come, the engine says so.
        if (unlistedPart) await loadMode(unlistedPart)?.catch(console.debug);
        send({ records: "watchUnlisted" });
    }
    const rows = (["best", "latest", "oldBest", "lastMatch", "lastMade"] as const).map((shelf) => {
        const facts = create("span", "facts");
        const row = button("🎬", NAMES[shelf], "plain worded tape", () => void watch(shelf));
        if (shelf === "lastMatch") row.dataset.action = "watch-match";
        if (shelf === "lastMade") row.dataset.action = "watch-made";
        row.append(facts);
        return { shelf, row, facts };
    });
    const album = button("📖", "album", "plain captioned", () => send({ go: "album" }));
    const open = fileButton("📂", "openReplay", (file) => sendFile("replay", file));
    menuCard("records", history, create("div", "tapes", ...rows.map(({ row }) => row)), footer(...open, album));

    return {
        draw(view) {
            const {
                game,
                content: { records },
            } = view;
            if (!records) return;
            unlistedPart = records.unlistedPart;
            const bars = chart(records.recent, view.mode !== "journey");
            history.replaceChildren(create("p", "mode-name", placeName(games, view)), bars);
            if (game === "world") {
                const count = (name: "knockOuts" | "hunts"): string =>
                    `${say(name)}: ${formatNumber(records.counts[name] ?? 0)}`;
                history.append(create("p", "small-print", `${count("knockOuts")} · ${count("hunts")}`));
            }
            album.hidden = game !== "catch";
            for (const { shelf, row, facts } of rows) {
                const replay = records[shelf];
                row.hidden = !replay;
                row.disabled = ui.isLoading;
                if (!replay) continue;
                row.dataset.value = String(replay.score);
                const what = replay.stage ? `${say("stage")} ${replay.stage}` : formatDuration(replay.length);
                const small = create("small", "", ...replayMarks(replay), what);
                for (const words of findAll(".long", small)) words.className = "unseen";
                facts.replaceChildren(create("b", "", formatNumber(replay.score)), small);
            }
        },
    };
}
