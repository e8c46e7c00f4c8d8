import type { Language, MissionsInput, MissionsView, MissionView, RankView } from "../../base/bridge/types.ts";
import type { PageContext } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { phrase, say } from "../../base/text/text.ts";
import { rankLine } from "../../base/widgets/rank.ts";
import { button, cardScreen } from "../../base/widgets/widgets.ts";
import type { ItemArt } from "./item-art.ts";
import { fillRow, placeOf, starCount } from "./row.ts";
import "./screen.css";

/** The three live missions, and what their stars lead to. */
export class MissionsScreen {
    private readonly standing = create("div", "rank-card");
    private readonly list = create("ul", "live");

    constructor(
        private readonly context: PageContext,
        private readonly art: ItemArt,
    ) {
        cardScreen("missions", this.list, this.standing);
    }

    draw({ rank, missions }: MissionsView, language: Language): void {
        this.standing.replaceChildren(rankLine(rank), this.prize(rank));
        this.list.replaceChildren(...missions.map((mission) => this.row(mission, language)));
        this.context.ui.counters.redraw();
    }

    clear(): void {
        this.list.replaceChildren();
    }

    private row(mission: MissionView, language: Language): HTMLElement {
        const sending = (missions: MissionsInput) => () => this.context.send({ missions });
        const go = fillRow(create("button", "plain"), mission, placeOf(this.context.games, mission), language);
        go.addEventListener("click", sending({ pursue: mission.id }));
        const swap = mission.canSwap ? [button("🎲", "swap", "plain captioned", sending({ swap: mission.id }))] : [];
        return create("li", "", go, ...swap);
    }

    private prize({ stars, rank, nextRankAt, nextItem }: RankView): HTMLElement {
        if (nextRankAt === null || nextItem === null) return create("p", "prize spare", phrase("topRank"));
        const price = create("span", "price", starCount(String(nextRankAt - stars)), say("toNextRank", `${rank + 1}`));
        const words = create("span", "words", this.art.name(nextItem), this.art.use(nextItem), price);
        return create("p", "prize spare", this.art.picture(nextItem), words);
    }
}
