import { Mascot, type Mood } from "../../base/art/mascot.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { GameId, HomeView, RankView, View } from "../../base/bridge/types.ts";
import { type Games, type Mode, modeOf } from "../../base/component.ts";
import { create, find, findAll, onChange, show } from "../../base/dom.ts";
import { setPhrase } from "../../base/text/text.ts";
import type { Counters } from "../../base/widgets/counters.ts";
import { rankLine } from "../../base/widgets/rank.ts";
import { showChallenge } from "./challenge-card.ts";
import { tile } from "./tiles.ts";

/** What the mascot does at each poke, in turn. */
const POKES: Mood[] = ["joy", "wink", "amazed", "ouch"];

/** The start screen, shared by every game. */
export class HomeScreen {
    private readonly root = find("#home");
    private readonly modes = find("#modes");
    private readonly mascot = new Mascot("happy");
    private readonly gameButtons: { game: GameId; button: HTMLButtonElement }[];
    private shownStars: number | undefined;

    constructor(
        private readonly games: Games,
        private readonly send: Send,
    ) {
        this.gameButtons = (Object.keys(games) as GameId[]).map((game) => {
            const button = tile(Object.values(games[game].modes)[0] as Mode, game);
            button.dataset.action = game;
            button.addEventListener("click", () => {
                send({ home: { game } });
                this.mascot.react("amazed");
            });
            return { game, button: find("#games").appendChild(button) };
        });
        find("[data-action=free-play]").addEventListener("click", () => send({ home: "freePlay" }));
        const hero = find(".hero", this.root);
        hero.append(create("div", "perch shared", this.mascot.root));
        let pokes = 0;
        this.mascot.root.addEventListener("pointerdown", () =>
            this.mascot.react(POKES[pokes++ % POKES.length] ?? "joy"),
        );
    }

    readonly updateGame = onChange((game: GameId) => {
        for (const other of this.gameButtons) other.button.hidden = other.game === game;
        setPhrase(find("h1"), game);
    });

    readonly updateLoading = onChange((isLoading: boolean) => {
        find<HTMLButtonElement>("[data-action=start]").disabled = isLoading;
    });

    /** The chosen mode decides which of the small buttons there are. */
    update({ challenge, streak, hasBoards, hasNewItem, rank }: HomeView, view: View, counters: Counters): void {
        this.listModes(view.game);
        this.markMode(view.game, view.mode);
        showChallenge(challenge, view.game, modeOf(this.games, view).name);
        show(find("[data-action=leaders]"), hasBoards);
        show(find("[data-action=today]"), streak !== null);
        show(find(".dot", this.root), hasNewItem);
        find(".record", this.root).classList.toggle("empty", view.best === 0);
        this.updateStreak(streak ?? 0);
        this.updateRank(rank, counters);
    }

    show(isShown: boolean): void {
        show(this.root, isShown);
    }

    private updateRank(rank: RankView, counters: Counters): void {
        if (rank.stars === this.shownStars) return;
        this.shownStars = rank.stars;
        find("#standing").replaceChildren(rankLine(rank));
        counters.redraw();
    }

    private readonly listModes = onChange((game: GameId) => {
        const buttons = Object.entries(this.games[game].modes).map(([name, mode]) => {
            const button = tile(mode, mode.name, mode.tagline);
            Object.assign(button.dataset, { action: "mode", value: name });
            button.addEventListener("click", () => {
                this.send({ home: { mode: name } });
                this.mascot.react("joy");
            });
            return button;
        });
        this.modes.replaceChildren(...buttons);
    });

    private readonly markMode = onChange((_game: GameId, chosen: string) => {
        for (const button of findAll("button", this.modes)) {
            button.setAttribute("aria-pressed", String(button.dataset.value === chosen));
        }
    });

    private readonly updateStreak = onChange((days: number) => {
        const badge = find("[data-action=today] b");
        [badge.textContent, badge.hidden] = [String(days), days === 0];
    });
}
