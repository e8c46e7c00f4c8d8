import worldPictures from "virtual:art/games/world";
import pictures from "virtual:art/games/world/party";
import scenery from "virtual:art/games/world/party/arenas";
import { chosenLook, type Look } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import { preparePictures } from "../../../base/art/tracing.ts";
import type { View } from "../../../base/bridge/types.ts";
import type { Component, PageContext, Renderer, SharedUi } from "../../../base/component.ts";
import { create, find, show } from "../../../base/dom.ts";
import { formatNumber, phrase } from "../../../base/text/text.ts";
import { MatchCode } from "../../../base/together/match-code.ts";
import { Cards } from "./cards.ts";
import { ChoicesCode } from "./choices-code.ts";
import { Hud } from "./hud.ts";
import { PartyPainter } from "./painter.ts";
import { placeOf } from "./place.ts";
import { Podium } from "./podium.ts";
import "./party.css";
import "./cards.css";
import "./chip.css";
import "./podium.css";

const HEADINGS = ["won", "secondPlace", "thirdPlace", "fourthPlace"] as const;

function prepare(): Promise<void> {
    return preparePictures({ ...scenery, ...worldPictures, ...pictures });
}

export async function load(context: PageContext): Promise<Component> {
    await prepare();
    return new PartyComponent(context);
}

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    const { prepareFigures } = await import("../../../base/together/figures.ts");
    await Promise.all([prepare(), prepareFigures()]);
    return (look) => new PartyPainter(() => look);
}

/** Party's picture, HUD and podium. World's own component lies between the first two, and takes the controls. */
class PartyComponent implements Component {
    private readonly painter = new PartyPainter(chosenLook);
    private readonly podium = new Podium();
    private readonly wins = create("b", "");
    private readonly shelf = create("p", "pill", picture("🥇"), phrase("matchesWon"), this.wins);
    private readonly hud: Hud;
    private readonly cards: Cards;
    private readonly result: SharedUi["result"];
    private readonly together: MatchCode;
    private readonly choices: ChoicesCode;
    private wasOver = false;

    constructor({ send, ui }: PageContext) {
        this.result = ui.result;
        this.hud = new Hud(ui.counters, (at) => send({ control: "primary" }, at));
        this.together = new MatchCode(send, async () =>
            (await import("./together.ts")).load(this.painter, this.hud.chips, this.cards, this.podium),
        );
        this.cards = new Cards(() => send({ action: "start" }));
        this.painter.onFloor = (floor, party) => this.cards.place(floor, party);
        const under = create("section", "layer party", this.painter.root);
        const over = create("section", "layer party-front", this.hud.root, this.cards.root);
        this.choices = new ChoicesCode(send, over);
        const shelf = create("div", "party-wins", this.shelf);
        for (const part of [under, over, shelf, this.podium.root]) part.dataset.in = "party";
        this.hud.root.dataset.on = "playing paused";
        under.dataset.on = over.dataset.on = "ready playing paused";
        find("main").prepend(under);
        find("#hud").after(over);
        find("#home .facts").append(shelf);
        find("#over .aftermath").prepend(this.podium.root);
        ui.counters.redraw();
    }

    get isLoading(): boolean {
        return this.together.isLoading;
    }

    draw(view: View): void {
        this.together.draw(view);
        this.choices.draw(view);
        const isOver = view.screen === "over" && !this.isLoading;
        const hasEnded = isOver && !this.wasOver;
        if (this.wasOver && !isOver) this.podium.clear();
        this.wasOver = isOver;
        if (view.screen === "home") this.showWins(view.content.home?.counts.wins ?? 0);
        const party = view.scene?.mode === "world-party" ? view.scene : undefined;
        if (!party || this.isLoading) {
            this.hud.clear();
            return;
        }

        if (hasEnded && party.phase === "over") this.podium.show(party, view);
        if (view.content.result) {
            const heading = view.table || view.content.result.ending.rival ? undefined : HEADINGS[placeOf(view) - 1];
            this.result.tell({ heading, reason: party.phase === "over" ? "roundsPlayed" : "roomGone" });
        }
        this.podium.update(view, party);
        this.hud.update(view, party);
        this.cards.update(view, party);
        if (!isOver) this.painter.draw(view);
    }

    private showWins(wins: number): void {
        show(this.shelf, wins > 0);
        this.wins.textContent = formatNumber(wins, 9999);
    }
}
