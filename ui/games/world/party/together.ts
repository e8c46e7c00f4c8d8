import { picture } from "../../../base/art/pictures.ts";
import type { Corner, View } from "../../../base/bridge/types.ts";
import type { Component } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { formatCount, phrase } from "../../../base/text/text.ts";
import { markPlayer, newsOfPlayers, setHooks } from "../../../base/together/chips.ts";
import { prepareFigures } from "../../../base/together/figures.ts";
import { setScheme } from "../../../base/together/hands.ts";
import type { Cards } from "./cards.ts";
import type { Chip } from "./chip.ts";
import { howToPlay } from "./how-to-play.ts";
import { howToPlayAlone } from "./intro-card.ts";
import type { PartyPainter } from "./painter.ts";
import type { Podium } from "./podium.ts";
import { FloorStick } from "./sticks.ts";
import "./together.css";

const CORNERS: Corner[] = ["bottomLeft", "topLeft", "topRight", "bottomRight"];

/** What Party needs only when several people share the device: their controls, their corners and their wins. */
export async function load(painter: PartyPainter, chips: Chip[], cards: Cards, podium: Podium): Promise<Component> {
    await prepareFigures();
    const sticks = chips.map((_, seat) => new FloorStick(seat));
    painter.underfoot = (brush, floor, { columns }) => {
        for (const stick of sticks) stick.draw(brush, floor, columns);
    };
    setScheme("party", {
        thumb: "stick",
        sticks,
        press: () => "primary",
        hold: (_, { direction }) => ({ steer: { walk: direction, aim: "assisted", trigger: "released" } }),
        hasOwnChips: true,
        hasOwnScores: true,
    });
    cards.howToPlay = (view) => (view.table ? howToPlay(view) : howToPlayAlone());
    podium.onStep = addWins;
    const isNews = newsOfPlayers();
    return {
        draw(view) {
            if (!isNews(view)) return;
            const people = view.table?.players ?? [];
            const botsCorners = CORNERS.filter((corner) => view.table && people.every((one) => one.corner !== corner));
            for (const [seat, chip] of chips.entries()) {
                markPlayer(chip.points, seat, view);
                chip.seatAt(people[seat]?.corner ?? botsCorners.shift(), people[seat]?.zone?.isTurned ?? false);
            }
        },
    };
}

function addWins(step: HTMLElement, seat: number, { table, scores }: View): void {
    const person = table?.players[seat];
    if (!person) return;
    setHooks(step, person, scores[seat]);
    const wins = create("span", "wins", picture("🏆"), phrase("matchesWon", "unseen"), formatCount(person.wins, 99));
    step.querySelector(".name")?.append(wins);
}
