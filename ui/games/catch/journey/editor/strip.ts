import { EASE_OUT, isMotionReduced } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { CardAt, CardRow, CardView, EditorSheet, RowView } from "../../../../base/bridge/types.ts";
import { create, findAll, onChange } from "../../../../base/dom.ts";
import { say } from "../../../../base/text/text.ts";
import { cardThumb } from "../preview/card-thumb.ts";
import { landPictogram } from "../preview/pictograms.ts";
import { type Key, Keys, scrollingKeys } from "./keys.ts";
import { lanesPicture } from "./tools-pane.ts";
import "./strip.css";

const SLIDE_MS = 240;

const ADD_HOOKS = { waves: "add-wave", dishes: "add-dish", phases: "add-trick" };
/** What tells a row's cards from plain waves. */
const TOKENS: Partial<Record<CardRow, () => Node>> = {
    also: () => lanesPicture(2),
    finale: () => picture("🏁"),
    dishes: () => picture("🍽️"),
    phases: () => picture("👑"),
};

/** What the player can turn to: a card, or the stage as a whole. */
export type Subject = CardAt | "stage";

export function isSameCard(a: Subject | undefined, b: CardAt): boolean {
    return typeof a === "object" && a.row === b.row && a.index === b.index;
}

/** The stage's own tile, its cards in a row that scrolls, and the button that adds a wave. */
export class Strip {
    readonly cards = scrollingKeys("card-row");
    private readonly head = new Keys("strip-end");
    private readonly tail = new Keys("strip-end");
    readonly root = create("div", "card-strip", this.head.root, this.cards.root, this.tail.root);
    private order = "";

    constructor(
        private readonly turnTo: (subject: Subject) => void,
        private readonly add: (row: CardRow) => void,
    ) {}

    /** The tile or the card that is chosen. */
    get chosen(): HTMLElement | undefined {
        return findAll("[aria-pressed=true]", this.root)[0];
    }

    reset(): void {
        this.cards.draw([]);
        this.order = "";
    }

    draw({ land, rows }: EditorSheet, subject: Subject): void {
        this.head.draw([
            {
                id: "stage",
                name: say("editStage"),
                face: () => [landPictogram(land), create("i", "row-token", picture("⚙️"))],
                shows: land,
                className: "stage-tile",
                hooks: { action: "edit-stage" },
                isChosen: subject === "stage",
                press: () => this.turnTo("stage"),
            },
        ]);
        this.tail.draw(rows.filter(({ row }) => row === "waves").flatMap((row) => this.addKey(row)));
        const keys = rows.flatMap((view) => [
            ...view.cards.map((card, index) => this.cardKey(card, { row: view.row, index }, subject)),
            ...(view.row !== "waves" && view.canAdd ? this.addKey(view) : []),
        ]);
        const order = keys.map(({ id }) => id).join();
        if (order === this.order || this.order === "" || isMotionReduced()) this.cards.draw(keys);
        else this.slide(() => this.cards.draw(keys));
        this.order = order;
        this.bringIntoSight(this.chosen, order);
    }

    private cardKey(card: CardView, at: CardAt, subject: Subject): Key {
        const { row, index } = at;
        const token = TOKENS[row];
        const emoji = new Set([card.dish, ...card.slots.map((slot) => slot?.emoji)]);
        const facts = [
            card.shape && say(`shape-${card.shape}`),
            card.path && say(`path-${card.path}`),
            card.trick && say(`trick-${card.trick}`),
            ...emoji,
        ];
        const isWave = row === "waves" || row === "also";
        return {
            id: String(card.key),
            name: [say(`card-${row}`, String(index + 1)), ...facts.filter(Boolean)].join(", "),
            face: () => [cardThumb(card), ...(token ? [create("i", "row-token", token())] : [])],
            shows: [card, row],
            className: "strip-card",
            hooks: { row, index: String(index), ...(isWave ? { wave: String(card.key) } : {}) },
            isChosen: isSameCard(subject, at),
            press: () => this.turnTo(at),
        };
    }

    private addKey({ row, canAdd }: RowView): Key[] {
        // A side wave begins as a plain one, so that the row has one way to add a wave.
        if (row === "finale" || row === "also") return [];
        const token = TOKENS[row];
        const key: Key = {
            id: `add-${row}`,
            name: say(`add-${row}`),
            face: () => [create("b", "count-sign", "+"), ...(token ? [create("i", "row-token", token())] : [])],
            className: row === "waves" ? "adder gift" : "adder spare-place",
            hooks: { action: ADD_HOOKS[row] },
            isAllowed: canAdd,
            press: () => this.add(row),
        };
        return [key];
    }

    /** Cards slide from where they were to where the change puts them, and a new one pops up. */
    private slide(change: () => void): void {
        const places = () => new Map(findAll("button", this.cards.root).map((card) => [card, card.offsetLeft]));
        const before = places();
        change();
        for (const [card, left] of places()) {
            const was = before.get(card);
            const from = was === undefined ? "scale(0.2) rotate(-25deg)" : `translateX(${was - left}px)`;
            if (was !== left) card.animate({ transform: [from, "none"] }, { duration: SLIDE_MS, easing: EASE_OUT });
        }
    }

    private readonly bringIntoSight = onChange((card: HTMLElement | undefined, _order: string) => {
        const { root } = this.cards;
        if (card?.parentElement !== root) return;
        // With half of its neighbour, to show that the row goes on.
        const [start, end] = [card.offsetLeft - card.offsetWidth / 2, card.offsetLeft + 1.5 * card.offsetWidth];
        const left = Math.min(start, Math.max(root.scrollLeft, end - root.clientWidth));
        root.scrollTo({ left, behavior: isMotionReduced() ? "auto" : "smooth" });
    });
}
