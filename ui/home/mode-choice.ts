import { latePicture } from "../base/art/pictures.ts";
import { create, find, onChange, show } from "../base/dom.ts";
import type { Game } from "../base/stage.ts";
import { phrase } from "../base/text/text.ts";

/** A large, labelled button for each of a game's modes. A game that has only one shows none. */
export class ModeChoice {
    private readonly root = find("#modes");
    private listener: (mode: string) => void = () => {};

    /** `names` are the engine's, in its order. */
    update(game: Game, names: string[], chosen: string): void {
        this.build(game, names.join());
        this.mark(game, chosen);
    }

    onChosen(listener: (mode: string) => void): void {
        this.listener = listener;
    }

    private readonly build = onChange((game: Game, names: string) => {
        const buttons = names.split(",").flatMap((name) => {
            const mode = game.modes[name];
            if (!mode) return [];
            const words = create("span", "", phrase(mode.name), phrase(mode.tagline, "tagline"));
            const button = create("button", "plain", latePicture(mode.icon), words);
            Object.assign(button.dataset, { action: "mode", value: name });
            button.addEventListener("click", () => this.listener(name));
            return [button];
        });
        this.root.replaceChildren(...buttons);
        show(this.root, buttons.length > 1);
    });

    private readonly mark = onChange((_game: Game, chosen: string) => {
        for (const button of this.root.querySelectorAll("button")) {
            button.setAttribute("aria-pressed", String(button.dataset.value === chosen));
        }
    });
}
