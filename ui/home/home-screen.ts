import { latePicture } from "../base/art/pictures.ts";
import type { GameId, RecordsView, View } from "../base/bridge/types.ts";
import { create, find, onChange, show } from "../base/dom.ts";
import type { Games } from "../base/stage.ts";
import { phrase, setPhrase } from "../base/text/text.ts";
import { ModeChoice } from "./mode-choice.ts";

/** The start screen, shared by every game. */
export class HomeScreen {
    readonly modes = new ModeChoice();
    private readonly root = find("#home");
    private readonly gameButtons: { game: GameId; button: HTMLButtonElement }[];

    constructor(private readonly games: Games) {
        this.gameButtons = (Object.keys(games) as GameId[]).map((game) => {
            const button = create("button", "plain worded", latePicture(games[game].icon), phrase(game));
            button.dataset.action = game;
            return { game, button: find("#games").appendChild(button) };
        });
    }

    readonly updateGame = onChange((game: GameId) => {
        for (const other of this.gameButtons) other.button.hidden = other.game === game;
        setPhrase(find("h1"), game);
    });

    readonly updateLoading = onChange((isLoading: boolean) => {
        find<HTMLButtonElement>("[data-action=start]").disabled = isLoading;
    });

    /** The chosen mode decides which of the small buttons there are. */
    update({ modes, daily, hasBoard }: RecordsView, { game, mode, hasPortal }: View): void {
        this.modes.update(this.games[game], modes, mode);
        show(find("[data-action=leaders]"), hasPortal && hasBoard);
        show(find("[data-action=daily]"), daily !== null);
        if (daily) this.updateStreak(daily.streak, daily.best !== null);
    }

    private readonly updateStreak = onChange((days: number, isPlayed: boolean) => {
        const badge = find("[data-action=daily] b");
        [badge.textContent, badge.hidden] = [String(days), days === 0];
        badge.classList.toggle("due", !isPlayed);
    });

    show(isShown: boolean): void {
        show(this.root, isShown);
    }

    onGameChosen(listener: (game: GameId) => void): void {
        for (const { game, button } of this.gameButtons) button.addEventListener("click", () => listener(game));
    }
}
