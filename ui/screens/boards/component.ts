import pictures from "virtual:art/screens/boards";
import type { ResultView } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { find, onChange } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { say } from "../../base/text/text.ts";
import { button } from "../../base/widgets/widgets.ts";
import { BoardScreen } from "./screen.ts";
import { entryText } from "./words.ts";
import "./boards.css";

/** Draws the server's boards, and the player's place on a daily's result. It gets every view. */
export function load(context: PageContext): Component {
    addAssets(pictures);
    const screen = new BoardScreen(context);
    const place = button("🏆", "boards", "gift worded place", () => context.send({ go: "boards" }));
    const words = find("span", place);
    delete words.dataset.text;
    const drawPlace = onChange((text: string | undefined, isArmed: boolean) => {
        [words.textContent, place.disabled] = [text ?? "", !isArmed];
        if (!text) place.remove();
        else if (!place.isConnected) find("#over .aftermath").prepend(place);
    });
    return {
        draw(view) {
            const { boards, result } = view.content;
            screen.root.classList.toggle("unused", view.hasPortal);
            if (boards?.board) screen.draw(view, boards, boards.board);
            else if (view.screen !== "replay") screen.leave();
            drawPlace(resultText(result), result?.isArmed ?? false);
        },
    };
}

function resultText(result: ResultView | undefined): string | undefined {
    if (!result?.hasBoard) return undefined;
    return result.entry ? entryText(result.entry) : say("seeBoard");
}
