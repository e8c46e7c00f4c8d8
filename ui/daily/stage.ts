import pictures from "virtual:art/daily";
import { picture } from "../base/art/pictures.ts";
import { create, find } from "../base/dom.ts";
import { addAssets } from "../base/menu/assets.ts";
import { footer, menuCard, placeName } from "../base/menu/card.ts";
import type { Stage, StageContext } from "../base/stage.ts";
import { formatNumber, type Phrase, phrase, say } from "../base/text/text.ts";
import { formatDay } from "../base/text/time.ts";
import { button, entry } from "../base/widgets/widgets.ts";
import { PHRASES } from "./phrases.ts";
import "./daily.css";

export function load({ send, ui, games }: StageContext): Stage {
    addAssets(pictures, PHRASES);
    const figures = create("div", "figures");
    const start = button("▶️", "start", "go worded", () => send({ action: "start" }));
    const playSeed = button("🌱", "playSeed", "plain captioned");
    const form = entry("friendsSeed", "1234567890v", playSeed, (challenge) => send({ challenge }));
    Object.assign(find("input", form), { name: "seed", inputMode: "numeric" });
    const modeName = create("p", "mode-name");
    const twistLine = create("p", "twist spare");
    const today = create(
        "div",
        "today",
        modeName,
        figures,
        twistLine,
        create("p", "small-print spare", phrase("dailyNote")),
    );
    menuCard("daily", today, footer(send, start), form);

    return {
        draw(view) {
            const { records } = view;
            start.disabled = playSeed.disabled = ui.isLoading;
            if (!records?.daily) return;
            modeName.textContent = placeName(games, view);
            const { day, streak, best, slowBest, twist } = records.daily;
            // A mode that has twists brings a text for each.
            twistLine.textContent = twist && say(`twist-${twist}` as Phrase);
            const figure = (emoji: string, name: Phrase, value: string): Node => {
                const element = create("p", "", picture(emoji), create("b", "", value), phrase(name));
                Object.assign(element.dataset, { figure: name, value });
                return element;
            };
            figures.classList.toggle("four", slowBest !== null);
            figures.replaceChildren(
                figure("📅", "today", formatDay(day).slice(5).split("-").reverse().join(".")),
                figure("🔥", "streak", String(streak)),
                figure(
                    "🏆",
                    "best",
                    best === null || (best === 0 && slowBest !== null) ? "–" : formatNumber(best, 9999),
                ),
                ...(slowBest === null ? [] : [figure("🐢", "slowBest", formatNumber(slowBest, 9999))]),
            );
        },
    };
}
