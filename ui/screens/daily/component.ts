import pictures from "virtual:art/screens/daily";
import { picture } from "../../base/art/pictures.ts";
import type { DailyView } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, find } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard, placeName } from "../../base/menu/card.ts";
import { formatDate, formatNumber, type Phrase, phrase } from "../../base/text/text.ts";
import { tomorrowHint, twistText } from "../../base/text/twists.ts";
import { button, entry } from "../../base/widgets/widgets.ts";
import { days, daysPlayed, targets } from "./calendar.ts";
import "./daily.css";

export function load({ send, ui, games }: PageContext): Component {
    addAssets(pictures);
    const start = button("▶️", "start", "go worded", () => send({ action: "start" }));
    const playSeed = button("🌱", "playSeed", "plain captioned");
    const form = entry("friendsSeed", "1234567890v", playSeed, (challenge) => send({ challenge }));
    Object.assign(find("input", form), { name: "seed", inputMode: "numeric" });
    const modeName = create("p", "mode-name");
    const twistLine = create("p", "twist spare");
    const medals = create("ul", "medal-targets");
    const facts = create("div", "figures");
    const calendar = create("ol", "calendar");
    const reward = create("p", "days-played");
    const tomorrow = create("p", "tomorrow");
    const note = create("p", "small-print spare", phrase("dailyNote"));
    const today = create("div", "today", modeName, twistLine, medals, facts, note);
    menuCard("daily", today, footer(send, start), create("div", "month spare", calendar, reward, tomorrow), form);

    return {
        draw(view) {
            const { daily } = view.content;
            start.disabled = playSeed.disabled = ui.isLoading;
            if (!daily) return;
            const month = daily.calendar;
            modeName.textContent = placeName(games, view);
            twistLine.textContent = daily.twist && twistText(daily.twist);
            facts.replaceChildren(...figures(daily));
            note.hidden = daily.best !== null;
            medals.replaceChildren(...targets(month));
            calendar.replaceChildren(...days(month));
            reward.replaceChildren(...daysPlayed(month));
            tomorrow.textContent = month.tomorrow ? tomorrowHint(games, month.tomorrow) : "";
        },
    };
}

/** Each shows once it has something to say. Days in a row earn nothing, and are only mentioned. */
function figures({ day, streak, best, slowBest }: DailyView): Node[] {
    const figure = (emoji: string, name: Phrase, value: string, isShown = true): Node => {
        const element = create(
            "p",
            "",
            picture(emoji),
            phrase(name, name === "best" ? "" : "unseen"),
            create("b", "", value),
        );
        Object.assign(Object.assign(element, { hidden: !isShown }).dataset, { figure: name, value });
        return element;
    };
    const hasBest = best !== null && (best > 0 || slowBest === null);
    return [
        figure("📅", "today", formatDate(day)),
        figure("🏆", "best", hasBest ? formatNumber(best, 9999) : "–", hasBest),
        ...(slowBest === null ? [] : [figure("🐢", "slowBest", formatNumber(slowBest, 9999))]),
        figure("🔥", "streak", String(streak), streak > 1),
    ];
}
