import pictures from "virtual:art/daily";
import { picture } from "../base/art/pictures.ts";
import type { View } from "../base/bridge/types.ts";
import { create } from "../base/dom.ts";
import { addAssets } from "../base/menu/assets.ts";
import { footer, menuCard } from "../base/menu/card.ts";
import { type Game, modeOf, type Stage, type StageContext } from "../base/stage.ts";
import { formatNumber, type Phrase, phrase, say, setLabel } from "../base/text/text.ts";
import { formatDay } from "../base/text/time.ts";
import { button } from "../base/widgets/widgets.ts";
import { PHRASES } from "./phrases.ts";
import "./daily.css";

const LARGEST_SEED = 2 ** 32 - 1;

/** The mode that a pasted result or link is from. A bare seed is from none. */
function modeOfShared(text: string, { modes }: Game): string | undefined {
    if (!text.includes("seed=") && !text.includes("\u{1f331}")) return undefined;
    const named = Object.entries(modes).find(
        ([key, { name }]) => text.includes(`mode=${key}`) || text.includes(`· ${say(name)}`),
    );
    return named?.[0] ?? Object.keys(modes)[0];
}

export function load({ send, ui, games }: StageContext): Stage {
    addAssets(pictures, PHRASES);
    const figures = create("div", "figures");
    const start = button("▶️", "start", "go big", () => send({ action: "start" }));
    const seed = Object.assign(create("input", "typed"), { inputMode: "numeric", autocomplete: "off", name: "seed" });
    setLabel(seed, "friendsSeed");
    const playSeed = button("🌱", "playSeed", "plain");
    const form = create("form", "entry", seed, playSeed);
    let latest: View | undefined;
    seed.addEventListener("input", () => seed.setCustomValidity(""));
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        // A whole shared result may be pasted. Its seed is its last number, which may name its rules.
        const [, digits = "NaN", rules = ""] = /(\d+)(v\d{1,2})?\s*$/i.exec(seed.value) ?? [];
        const sharedMode = latest && modeOfShared(seed.value, games[latest.game]);
        const isOtherMode = sharedMode !== undefined && sharedMode !== latest?.mode;
        seed.setCustomValidity(Number(digits) <= LARGEST_SEED ? (isOtherMode ? say("otherMode") : "") : say("badSeed"));
        if (seed.reportValidity()) send({ seedCode: digits + rules });
    });
    const modeName = create("p", "mode-name");
    const twistLine = create("p", "twist");
    const today = create("div", "today", modeName, figures, twistLine, create("p", "small-print", phrase("dailyNote")));
    menuCard("daily", today, footer(send, start), form);

    return {
        draw(view) {
            const { records } = view;
            latest = view;
            start.disabled = playSeed.disabled = ui.isLoading;
            if (!records?.daily) return;
            modeName.textContent = records.modes.length > 1 ? say(modeOf(games, view).name) : "";
            const { day, streak, best, slowBest, twist } = records.daily;
            // A mode that has twists brings a text for each.
            twistLine.textContent = twist && say(`twist-${twist}` as Phrase);
            const figure = (emoji: string, name: Phrase, value: string): Node => {
                const element = create("p", "", picture(emoji), create("b", "", value), phrase(name));
                Object.assign(element.dataset, { figure: name, value });
                return element;
            };
            seed.placeholder = say("friendsSeed");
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
