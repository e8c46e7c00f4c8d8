import type { GameId } from "../base/bridge/types.ts";
import { find, onChange, show } from "../base/dom.ts";
import type { Games } from "../base/stage.ts";
import { setPhrase } from "../base/text/text.ts";
import { button } from "../base/widgets/widgets.ts";

/** The start screen, shared by every game. */
export class HomeScreen {
    private readonly root = find("#home");
    private readonly gameButtons: { game: GameId; button: HTMLButtonElement }[];

    constructor(games: Games) {
        this.gameButtons = (Object.keys(games) as GameId[]).map((game) => {
            return { game, button: find("#games").appendChild(button(games[game].icon, game, "plain worded")) };
        });
    }

    readonly updateGame = onChange((game: GameId) => {
        for (const other of this.gameButtons) other.button.hidden = other.game === game;
        setPhrase(find("h1"), game);
    });

    readonly updateLoading = onChange((isLoading: boolean) => {
        find<HTMLButtonElement>("[data-action=start]").disabled = isLoading;
    });

    readonly updateLeadersButton = onChange((hasBoard: boolean) => {
        find("[data-action=leaders]").hidden = !hasBoard;
    });

    readonly updateStreak = onChange((days: number, isPlayed: boolean) => {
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
