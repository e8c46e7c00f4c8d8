import pictures from "virtual:art/screens/boards";
import type { View } from "../../base/bridge/types.ts";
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
    const place = button("🏆", "boards", "gift worded place", () => context.send({ action: "leaders" }));
    const words = find("span", place);
    delete words.dataset.text;
    const drawPlace = onChange((text: string | undefined, isArmed: boolean) => {
        [words.textContent, place.disabled] = [text ?? "", !isArmed];
        if (!text) place.remove();
        else if (!place.isConnected) find("#over .aftermath").prepend(place);
    });
    context.ui.showWhatApplies();
    return {
        draw(view) {
            const { leaders: boards } = view;
            screen.root.classList.toggle("unused", view.hasPortal);
            if (boards?.board && view.screen === "leaders") screen.draw(view, boards, boards.board);
            else if (view.screen !== "replay") screen.leave();
            drawPlace(resultText(view), view.result?.isArmed ?? false);
        },
    };
}

function resultText({ leaders: boards, result }: View): string | undefined {
    if (!boards || !result || result.daily === null) return undefined;
    return boards.entry ? entryText(boards.entry) : say("seeBoard");
}
