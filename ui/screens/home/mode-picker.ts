import type { GameId } from "../../base/bridge/types.ts";
import type { Games, SharedUi } from "../../base/component.ts";
import { create, find, findAll, onChange } from "../../base/dom.ts";
import { phrase, setLabel } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

/** Every mode as a button, on a panel for each game. */
export class ModePicker {
    /** A press has begun, and will most likely choose this mode. */
    onTouch: ((choice: { game: GameId; mode: string }) => void) | undefined;
    /** It stands among Catch's modes, but opens a screen. */
    readonly workshop: HTMLElement;
    private readonly root = find("#modes");

    constructor(games: Games, poster: SharedUi["poster"], onPress: (game: GameId, mode: string) => void) {
        for (const game of Object.keys(games) as GameId[]) {
            const tiles = Object.entries(games[game].modes).map(([name, mode]) => {
                const face = [create("span", "glass", poster(game, name)), phrase(mode.name)];
                const button = control("mode", "plain tile", () => onPress(game, name), ...face);
                Object.assign(button.dataset, { game, value: name });
                button.addEventListener("pointerdown", () => this.onTouch?.({ game, mode: name }));
                return button;
            });
            const panel = create("div", `cabinet cabinet-${game}`, phrase(game, "marquee"), ...tiles);
            panel.setAttribute("role", "group");
            setLabel(panel, game);
            this.root.append(panel);
        }
        const glass = create("span", "glass", poster("catch", "journey", "journey/workshop"));
        this.workshop = control("workshop", "plain tile", undefined, glass, phrase("workshop"));
        find(".cabinet-catch", this.root).append(this.workshop);
    }

    readonly mark = onChange((game: GameId, mode: string) => {
        for (const button of findAll("[data-action=mode]", this.root)) {
            button.setAttribute("aria-pressed", String(button.dataset.game === game && button.dataset.value === mode));
        }
    });
}
