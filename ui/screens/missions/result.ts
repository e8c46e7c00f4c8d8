import { sprite } from "../../base/art/look.ts";
import { picture } from "../../base/art/pictures.ts";
import type { DailyMedal, ResultView, Rewards, Robot, Suggestion, View } from "../../base/bridge/types.ts";
import type { PageContext } from "../../base/component.ts";
import { create, find } from "../../base/dom.ts";
import { formatNumber, phrase, say, translation } from "../../base/text/text.ts";
import { tomorrowHint } from "../../base/text/twists.ts";
import { rankLine } from "../../base/widgets/rank.ts";
import { control } from "../../base/widgets/widgets.ts";
import { FEAT_EMOJI } from "./emoji.ts";
import type { ItemArt } from "./item-art.ts";
import { Present } from "./present.ts";
import { fillRow, placeOf } from "./row.ts";
import { sentence } from "./sentence.ts";
import "./result.css";

const MEDAL_EMOJI: Record<DailyMedal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const MOST_STICKERS = 4;

/** What a run has done for the player's goals. It may come after the result, whose own buttons never move for it. */
export class ResultGoals {
    private readonly panel = create("div", "earnings shared");
    private readonly follow = control("follow", "calm follow spare shared", () =>
        this.context.send({ result: "follow" }),
    );
    private readonly present: Present;
    private shown = "";

    constructor(
        private readonly context: PageContext,
        art: ItemArt,
    ) {
        this.present = new Present(context.send, art);
        context.ui.result.addButtons(this.follow);
    }

    draw(view: View, { rewards, isArmed }: ResultView): void {
        this.present.draw(rewards.items);
        this.present.button.disabled = !isArmed;

        // Wearing an item must not start the bars again.
        const key = JSON.stringify([view.language, { ...rewards, items: null }]);
        if (key === this.shown) return;
        this.shown = key;
        const rows = rewards.missions.map((mission) => {
            const isHere = [null, view.game].includes(mission.game) && [null, view.mode].includes(mission.mode);
            const place = isHere || mission.value >= mission.target ? "" : placeOf(this.context.games, mission);
            const hasMoved = mission.value > mission.before || mission.value >= mission.target;
            return fillRow(create("li", hasMoved ? "" : "extra"), mission, place, view.language);
        });
        this.panel.replaceChildren(rank(rewards), create("ul", "", ...rows), news(rewards, this.context));
        find("#over .story").prepend(this.panel);
        this.context.ui.counters.redraw();
        if (rewards.next) this.suggest(rewards.next, view);
    }

    clear(): void {
        this.shown = "";
        this.panel.remove();
        this.present.clear();
    }

    private suggest(next: Suggestion, { language }: View): void {
        const [emoji, place, words] =
            next.kind === "mission"
                ? [
                      FEAT_EMOJI[next.feat],
                      placeOf(this.context.games, next),
                      sentence(next, language, translation(language).missions),
                  ]
                : next.kind === "journey"
                  ? ["🗺️", say("journey"), say("tryJourney")]
                  : ["📅", say("dailyShort"), say("tryDaily")];
        const label = create("small", "", `${say("tryNext")}: ${place}`);
        this.follow.replaceChildren(picture(emoji), create("span", "", label, " ", words));
        this.follow.dataset.value = next.kind;
    }
}

function rank({ rank: now, starsBefore, rankBefore }: Rewards): HTMLElement {
    const line = rankLine(now, starsBefore);
    if (now.stars > starsBefore) line.append(create("b", "gained", `+${now.stars - starsBefore}`));
    if (now.rank > rankBefore) line.firstChild?.replaceWith(phrase("newRank"));
    line.classList.toggle("risen", now.rank > rankBefore);
    return line;
}

function news({ daily, medal, stickers }: Rewards, { games }: PageContext): HTMLElement {
    const list = create("div", "news spare");
    if (medal)
        list.append(create("p", "new-medal", picture(MEDAL_EMOJI[medal]), `${say("dailyShort")}: ${say(medal)}!`));
    else if (daily?.next) list.append(nextMedal(daily.next));
    if (stickers.length > 0) {
        const pictures = stickers.slice(-MOST_STICKERS).map((one) => Object.assign(sprite(one), { alt: one }));
        const more = stickers.length > MOST_STICKERS ? `+${stickers.length - MOST_STICKERS}` : "";
        list.append(create("p", "new-stickers", phrase("newStickers"), ...pictures, more));
    }
    if (daily?.tomorrow) list.append(create("p", "tomorrow extra", tomorrowHint(games, daily.tomorrow)));
    return list;
}

function nextMedal({ medal, score }: Robot): Node {
    return create("p", "", picture(MEDAL_EMOJI[medal]), say("medalAt", say(medal), formatNumber(score, Infinity)));
}
