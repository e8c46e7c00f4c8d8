import { Mascot, type Mood } from "../../base/art/mascot.ts";
import type { GameId, GoalInput, GoalsView, RecordsView, View } from "../../base/bridge/types.ts";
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
    private onMode: (mode: string) => void = () => {};

    constructor(private readonly games: Games) {
        this.gameButtons = (Object.keys(games) as GameId[]).map((game) => {
            const button = tile(game, Object.values(games[game].modes)[0] as Mode, game);
            button.dataset.action = game;
            return { game, button: find("#games").appendChild(button) };
        });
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
    update({ modes, daily }: RecordsView, view: View): void {
        this.listModes(view.game, modes.join());
        this.markMode(view.game, view.mode);
        showChallenge(view.challenge, view.game, modeOf(this.games, view).name);
        show(find("[data-action=leaders]"), view.hasPortal || view.leaders !== null);
        show(find("[data-action=daily]"), daily !== null);
        find(".record", this.root).classList.toggle("empty", view.best === 0);
        if (daily) this.updateStreak(daily.streak);
    }

    updateGoals(goals: GoalsView, counters: Counters): void {
        show(find(".dot", this.root), goals.newItems > 0);
        if (goals.stars === this.shownStars) return;
        this.shownStars = goals.stars;
        find("#standing").replaceChildren(rankLine(goals));
        counters.redraw();
    }

    show(isShown: boolean): void {
        show(this.root, isShown);
    }

    onGameChosen(listener: (game: GameId) => void): void {
        for (const { game, button } of this.gameButtons) {
            button.addEventListener("click", () => {
                listener(game);
                this.mascot.react("amazed");
            });
        }
    }

    onModeChosen(listener: (mode: string) => void): void {
        this.onMode = listener;
    }

    onGoalsOpened(listener: (input: GoalInput) => void): void {
        for (const screen of ["missions", "wardrobe"] as const) {
            find(`[data-action=${screen}]`, this.root).addEventListener("click", () => listener(screen));
        }
    }

    onFreePlay(listener: () => void): void {
        find("[data-action=free-play]").addEventListener("click", listener);
    }

    /** `names` are the engine's, in its order. A game that has only one mode shows none. */
    private readonly listModes = onChange((game: GameId, names: string) => {
        const modes = names.includes(",") ? names.split(",") : [];
        const buttons = modes.map((name) => {
            const mode = modeOf(this.games, { game, mode: name });
            const button = tile(game, mode, mode.name, mode.tagline);
            Object.assign(button.dataset, { action: "mode", value: name });
            button.addEventListener("click", () => {
                this.onMode(name);
                this.mascot.react("joy");
            });
            return button;
        });
        this.modes.replaceChildren(...buttons);
        show(this.modes, buttons.length > 0);
    });

    private readonly markMode = onChange((_game: GameId, chosen: string) => {
        for (const button of findAll("button", this.modes)) {
            button.setAttribute("aria-pressed", String(button.dataset.value === chosen));
        }
    });

    private readonly updateStreak = onChange((days: number) => {
        const badge = find("[data-action=daily] b");
        [badge.textContent, badge.hidden] = [String(days), days === 0];
    });
}
