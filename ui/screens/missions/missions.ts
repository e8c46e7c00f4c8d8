import pictures from "virtual:art/screens/missions";
import { addPictures } from "../../base/art/pictures.ts";
import type { Language, MissionsView, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { onNewValue } from "../../base/dom.ts";
import { keepFocus } from "../../base/input/place.ts";
import { translation } from "../../base/text/text.ts";
import { ItemArt } from "./item-art.ts";
import { ResultGoals } from "./result.ts";
import { MissionsScreen } from "./screen.ts";
import { sentence } from "./sentence.ts";
import "./row.css";

export function load(context: PageContext): Component {
    addPictures(pictures);
    return new MissionsComponent(context);
}

/** Draws the missions' screen, and the missions and rewards on every result. It gets every view. */
class MissionsComponent implements Component {
    private readonly art = new ItemArt(() => keepFocus(() => this.latest && this.draw(this.latest)));
    private readonly screen: MissionsScreen;
    private readonly result: ResultGoals;
    private latest: View | undefined;

    constructor(context: PageContext) {
        this.screen = new MissionsScreen(context, this.art);
        this.result = new ResultGoals(context, this.art);
        context.ui.missionMark.describe = (mission) =>
            this.latest ? sentence(mission, this.latest.language, translation(this.latest.language).missions) : "";
    }

    draw(view: View): void {
        const { screen, language, content } = view;
        const hasMoved = screen !== this.latest?.screen;
        this.latest = view;
        if (hasMoved && (screen === "missions" || screen === "over")) this.art.fetch();
        this.drawScreen(content.missions, language, this.art.isLoaded);
        if (content.result) this.result.draw(view, content.result);
        else if (hasMoved) this.result.clear();
    }

    private readonly drawScreen = onNewValue(
        (missions: MissionsView | undefined, language: Language, _hasArt: boolean) => {
            if (missions) this.screen.draw(missions, language);
            else this.screen.clear();
        },
    );
}
