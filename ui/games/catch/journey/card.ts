import { picture } from "../../../base/art/pictures.ts";
import type { Send } from "../../../base/bridge/bridge.ts";
import type { Brief, StageBest, StageMark } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { formatNumber, formatPercent, phrase } from "../../../base/text/text.ts";
import { button, closeButton } from "../../../base/widgets/widgets.ts";
import { ideaOf } from "./advice.ts";
import { aimLine, keysLine, title, words } from "./asks.ts";
import { StarMeter } from "./meter.ts";

/** What a stage asks for, which of its stars have been earned, and ▶️. `status` goes among its facts. */
export function stageCard(brief: Brief, { stars, best }: StageMark, status: Node, send: Send): HTMLElement {
    const { number, aim, marks, seconds } = brief;
    const clock = create("span", "", picture("⏱️"), words("secondsCount", seconds));
    const card = create(
        "div",
        "card",
        create("h2", "stage-title", ...title(number)),
        phrase(ideaOf(number), "idea", controlName("action")),
        create(
            "div",
            "asks",
            aimLine(aim),
            StarMeter.earned(stars, marks, aim).root,
            ...(aim.kind === "boss" ? [phrase("bossStars", "small-print")] : []),
        ),
        create("p", "facts", clock, ...(best ? [bestOf(best, brief)] : []), status),
        keysLine(),
        create(
            "div",
            "choices",
            closeButton(() => send({ action: "back" })),
            button("▶️", "start", "go worded", () => send({ action: "start" })),
        ),
    );
    card.setAttribute("role", "dialog");
    return card;
}

/** One that was slowed, or is from other rules, says so. */
function bestOf({ score, rules, speed }: StageBest, brief: Brief): HTMLElement {
    const best = create("span", "", picture(speed < 100 ? "🐢" : "🏆"), phrase("best", "unseen"), formatNumber(score));
    if (rules < brief.rules) best.append(create("small", "", phrase("oldVersion")));
    else if (speed < 100) best.append(create("small", "", formatPercent(speed)));
    return best;
}
