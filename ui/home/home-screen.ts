import { Mascot, type Mood } from "../base/art/mascot.ts";
import type { GameId, RecordsView, View } from "../base/bridge/types.ts";
import { create, find, findAll, onChange, show } from "../base/dom.ts";
import { type Games, type Mode, modeOf } from "../base/stage.ts";
import { setPhrase } from "../base/text/text.ts";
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
    private onMode: (mode: string) => void = () => {};

    constructor(private readonly games: Games) {
        this.gameButtons = (Object.keys(games) as GameId[]).map((game) => {
            const button = tile(game, Object.values(games[game].modes)[0] as Mode, game);
            button.dataset.action = game;
            return { game, button: find("#games").appendChild(button) };
        });
        const hero = find(".hero", this.root);
        hero.append(create("div", "perch", this.mascot.root));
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
    update({ modes, daily, hasBoard }: RecordsView, view: View): void {
        this.listModes(view.game, modes.join());
        this.markMode(view.game, view.mode);
        showChallenge(view.challenge, view.game, modeOf(this.games, view).name);
        show(find("[data-action=leaders]"), view.hasPortal && hasBoard);
        show(find("[data-action=daily]"), daily !== null);
        find(".record", this.root).classList.toggle("empty", view.best === 0);
        if (daily) this.updateStreak(daily.streak, daily.best !== null);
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

    private readonly updateStreak = onChange((days: number, isPlayed: boolean) => {
        const badge = find("[data-action=daily] b");
        [badge.textContent, badge.hidden] = [String(days), days === 0];
        badge.classList.toggle("due", !isPlayed);
    });
}
