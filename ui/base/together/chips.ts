import { bump } from "../art/motion.ts";
import { picture } from "../art/pictures.ts";
import type { TablePlayer, View } from "../bridge/types.ts";
import { create, onChange, show } from "../dom.ts";
import { formatNumber, phrase } from "../text/text.ts";
import { PLAYER_COLOURS } from "./colours.ts";
import { schemeOf } from "./hands.ts";
import "./chips.css";

/** Gives an element a person's colour, as `--player`, and their hooks. With no person, it takes the hooks away. */
export function setHooks(element: HTMLElement, person: TablePlayer | undefined, score = 0): void {
    const hooks = { player: person?.number, device: person?.kind, value: person && score };
    if (person && element.dataset.player !== String(person.number))
        element.style.setProperty("--player", PLAYER_COLOURS[person.number - 1] ?? "");
    for (const [name, value] of Object.entries(hooks)) {
        if (value === undefined) element.removeAttribute(`data-${name}`);
        else if (element.dataset[name] !== String(value)) element.dataset[name] = String(value);
    }
}

function personInPlay(player: number, { screen, table }: View): TablePlayer | undefined {
    return screen === "join" || screen === "over" ? undefined : table?.players[player];
}

/** Makes this the element that stands for a player in play. Call it at each draw. */
export function markPlayer(element: HTMLElement, player: number, view: View): void {
    setHooks(element, personInPlay(player, view), view.scores[player]);
}

/** A player's figure and score, in their corner and facing them. */
class Chip {
    private readonly figure = create("span", "chip-figure");
    private readonly score = create("b", "chip-score shared");
    readonly root: HTMLElement;

    constructor(private readonly player: number) {
        const name = phrase("playerNumber", "unseen", String(player + 1));
        this.root = create("p", "player-chip shared", name, this.figure, this.score);
    }

    draw(view: View, isWanted: boolean): void {
        const person = isWanted ? personInPlay(this.player, view) : undefined;
        const score = view.scores[this.player] ?? 0;
        show(this.root, !!person);
        setHooks(this.root, person, score);
        if (!person) return;
        this.seat(person.figure, person.corner, person.zone?.isTurned === true, person.presence !== "here");
        this.count(score);
    }

    private readonly seat = onChange((figure: string, corner: string, isTurned: boolean, isAway: boolean) => {
        this.figure.replaceChildren(picture(figure));
        this.root.dataset.corner = corner;
        this.root.classList.toggle("turned", isTurned);
        this.root.classList.toggle("away", isAway);
    });

    private readonly count = onChange((score: number) => {
        this.score.textContent = formatNumber(score, 99_999);
        if (score > 0) bump(this.figure, 1.4);
    });
}

const chips = PLAYER_COLOURS.map((_, player) => new Chip(player));

export const chipLayer = create("div", "layer player-chips", ...chips.map(({ root }) => root));

/** A mode may add to it. */
export function chipOf(player: number): HTMLElement {
    return chips[player]?.root ?? create("p", "");
}

/** Makes a test of whether a view says anything new of the players. Most views of a match bring only its motion. */
export function newsOfPlayers(): (view: View) => boolean {
    let last: Pick<View, "content" | "scores"> | undefined;
    return ({ content, scores }) => {
        const isSame = content === last?.content && scores.every((score, player) => score === last?.scores[player]);
        last = { content, scores };
        return !isSame;
    };
}

const isNews = newsOfPlayers();

export function drawChips(view: View): void {
    if (!isNews(view)) return;
    const isWanted = !schemeOf(view.mode)?.hasOwnChips;
    for (const chip of chips) chip.draw(view, isWanted);
}
