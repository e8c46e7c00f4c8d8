import { picture } from "../../base/art/pictures.ts";
import type { DailyView, View } from "../../base/bridge/types.ts";
import { type Games, modeOf, type PageContext } from "../../base/component.ts";
import { create, find } from "../../base/dom.ts";
import { MEDAL_EMOJI } from "../../base/menu/robots.ts";
import { exactLimit, formatCount, formatNumber, type Phrase, phrase, say } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

/** Two games have a Classic, so a game's first mode goes by the game's name. */
export function nameOf(games: Games, daily: DailyView): Phrase {
    return daily.mode === Object.keys(games[daily.game].modes)[0] ? daily.game : modeOf(games, daily).name;
}

/** The score that the player is shown for a daily: the best at full speed, unless only slow runs have scored. */
export function scoreOf({ best, slowBest }: DailyView): { score: number; isSlow: boolean } | undefined {
    if (best === null) return undefined;
    return best === 0 && slowBest !== null ? { score: slowBest, isSlow: true } : { score: best, isSlow: false };
}

/** A button for each daily, with how the player has done in it. Pressing one chooses it. */
export class DailyTiles {
    readonly root = create("div", "dailies");
    private readonly tiles = new Map<string, HTMLButtonElement>();

    constructor(private readonly context: PageContext) {}

    draw(dailies: DailyView[], { game, mode }: Pick<View, "game" | "mode">): void {
        for (const daily of dailies) {
            const tile = this.tiles.get(daily.key) ?? this.add(daily);
            tile.setAttribute("aria-pressed", String(daily.game === game && daily.mode === mode));
            find(".day-score", tile).replaceChildren(...outcome(daily));
            find(".honours", tile).replaceChildren(...honours(daily));
        }
    }

    private add(daily: DailyView): HTMLButtonElement {
        const { games, send, ui } = this.context;
        const scene = create("span", "scene", ui.poster(daily.game, daily.mode));
        const face = [scene, phrase(nameOf(games, daily)), create("span", "day-score"), create("span", "honours")];
        const tile = control("chooseDaily", "plain", () => send({ today: { choose: daily.key } }), ...face);
        Object.assign(tile.dataset, { game: daily.game, value: daily.mode });
        this.tiles.set(daily.key, tile);
        return this.root.appendChild(tile);
    }
}

function outcome(daily: DailyView): (Node | string)[] {
    const shown = scoreOf(daily);
    if (!shown) return [phrase("freshDaily")];
    const unbeaten = daily.robots.filter(({ isWon }) => !isWon).map(({ score }) => score);
    // There is no room for all of a score that would be rounded up to a medal's, so that one is rounded down.
    const step = exactLimit([shown.score, ...unbeaten], 9999) > 9999 ? 10 ** (String(shown.score).length - 3) : 1;
    const text = formatNumber(shown.score - (shown.score % step), 9999);
    return shown.isSlow ? [picture("🐢"), text] : [text];
}

function honours({ medal, place }: DailyView): Node[] {
    const marks: Node[] = [];
    if (place) {
        const rank = create("span", "placing", `#${formatCount(place.rank, 999)}`);
        rank.dataset.value = String(place.rank);
        marks.push(rank);
    }
    if (medal) marks.push(Object.assign(picture(MEDAL_EMOJI[medal]), { alt: say(medal) }));
    return marks;
}
