import pictures from "virtual:art/daily";
import { picture } from "../base/art/pictures.ts";
import { create } from "../base/dom.ts";
import { addAssets } from "../base/menu/assets.ts";
import { footer, menuCard } from "../base/menu/card.ts";
import type { Stage, StageContext } from "../base/stage.ts";
import { formatNumber, type Phrase, phrase, say, setLabel } from "../base/text/text.ts";
import { formatDay } from "../base/text/time.ts";
import { button } from "../base/widgets/widgets.ts";
import { PHRASES } from "./phrases.ts";
import "./daily.css";

const LARGEST_SEED = 2 ** 32 - 1;

export function load({ send }: StageContext): Stage {
    addAssets(pictures, PHRASES);
    const figures = create("div", "figures");
    const start = button("▶️", "start", "go big", () => send({ action: "start" }));
    const seed = Object.assign(create("input", "typed"), { inputMode: "numeric", autocomplete: "off", name: "seed" });
    setLabel(seed, "friendsSeed");
    const form = create("form", "entry", seed, button("🌱", "playSeed", "plain"));
    seed.addEventListener("input", () => seed.setCustomValidity(""));
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        // A whole shared result may be pasted. Its seed is its last number, which may name its rules.
        const [, digits = "NaN", rules = ""] = /(\d+)(v\d{1,2})?\s*$/i.exec(seed.value) ?? [];
        seed.setCustomValidity(Number(digits) <= LARGEST_SEED ? "" : say("badSeed"));
        if (seed.reportValidity()) send({ seedCode: digits + rules });
    });
    const twistLine = create("p", "twist");
    const today = create("div", "today", figures, twistLine, create("p", "small-print", phrase("dailyNote")));
    menuCard("daily", today, footer(send, start), form);

    return {
        draw({ records }) {
            if (!records?.daily) return;
            const { day, streak, best, twist } = records.daily;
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
                figure("🏆", "best", best === null ? "–" : formatNumber(best, 9999)),
            );
        },
    };
}
