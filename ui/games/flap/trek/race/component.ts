import pictures from "virtual:art/games/flap/trek/race";
import { chosenLook, type Look } from "../../../../base/art/look.ts";
import { shake } from "../../../../base/art/motion.ts";
import { preparePictures } from "../../../../base/art/tracing.ts";
import type { View } from "../../../../base/bridge/types.ts";
import type { Component, Renderer } from "../../../../base/component.ts";
import { show } from "../../../../base/dom.ts";
import { PLAYER_COLOURS } from "../../../../base/together/colours.ts";
import { prepareFigures } from "../../../../base/together/figures.ts";
import { setScheme } from "../../../../base/together/hands.ts";
import { announced } from "../banner.ts";
import { Cups } from "./cups.ts";
import { RacePainter } from "./painter.ts";
import "./race.css";

function prepare(): Promise<unknown> {
    return Promise.all([preparePictures(pictures), prepareFigures()]);
}

/** It draws in `parent`. */
export async function load(parent: HTMLElement): Promise<Component> {
    await prepare();
    setScheme("trek", { thumb: "button", press: () => "primary" });
    return new RaceComponent(parent);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await prepare();
    return (look) => new RacePainter(() => look);
}

class RaceComponent implements Component {
    private readonly painter = new RacePainter(chosenLook);
    private readonly cups = PLAYER_COLOURS.map((_, player) => new Cups(player));

    constructor(parent: HTMLElement) {
        parent.append(this.painter.root);
    }

    draw(view: View): void {
        const race = view.scene?.mode === "flap-race" ? view.scene : undefined;
        show(this.painter.root, race !== undefined);
        if (!race) return;
        const isBannerShowing = race.phase.name === "flight" && announced(race.course)[1] > 0;
        for (const { player, roundsWon } of race.racers) {
            this.cups[player]?.update(roundsWon, race.roundsToWin);
            this.cups[player]?.giveWay(isBannerShowing && view.screen === "playing");
        }
        if (race.events.some(({ type }) => type === "roundWon" || type === "matchPoint"))
            shake(this.painter.root, 1.05);
        this.painter.draw(view);
    }
}
