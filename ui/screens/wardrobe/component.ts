import pictures from "virtual:art/screens/wardrobe";
import { isMotionReduced } from "../../base/art/motion.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { GameId, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { setPhrase } from "../../base/text/text.ts";
import { Preview, SLOTS } from "./previews.ts";
import { Shelf } from "./shelf.ts";
import "./wardrobe.css";
import "./previews.css";

const GAMES = Object.keys(SLOTS) as GameId[];
/** The focus as keys or a gamepad give it. A pointer's must scroll nothing, or its press would end on another button. */
const STEERED = ":is(:focus-visible, .padded :focus)";

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    return new Wardrobe(send);
}

/** Every item on its shelf, under a preview of each game. */
class Wardrobe implements Component {
    private readonly previews = GAMES.map((game) => new Preview(game, () => this.goTo(game)));
    private readonly shelves: Shelf[];
    private readonly list = create("div", "scroll entries");
    private readonly count = create("p", "prose");
    private chosen: GameId = "catch";
    private view: View | undefined;
    private isOpen = false;

    constructor(send: Send) {
        const wear = (game: GameId) => (id: string) => {
            this.chosen = game;
            send({ wear: id });
        };
        this.shelves = GAMES.flatMap((game) => SLOTS[game].map((slot) => new Shelf(slot, wear(game))));
        for (const shelf of this.shelves) this.add(shelf);
        const previews = create("div", "previews", ...this.previews.map(({ root }) => root));
        menuCard("wardrobe", previews, this.list, footer(this.count));
        new ResizeObserver(() => {
            this.isOpen &&= this.list.offsetWidth > 0;
        }).observe(this.list);
    }

    draw(view: View): void {
        const items = view.content.wardrobe?.items ?? [];
        this.view = view;
        for (const shelf of this.shelves) shelf.update(items);
        setPhrase(
            this.count,
            "itemsOwned",
            String(items.filter(({ isOwned }) => isOwned).length),
            String(items.length),
        );
        if (!this.isOpen) this.open(view);
        this.showPreviews();
    }

    private add(shelf: Shelf): void {
        const watch: IntersectionObserverCallback = (entries) => {
            if (entries.some(({ isIntersecting }) => isIntersecting)) shelf.showPictures();
        };
        new IntersectionObserver(watch, { root: this.list, rootMargin: "50%" }).observe(shelf.root);
        this.list.append(shelf.root);
    }

    /** At the first shelf with something new, or else at the chosen game's. */
    private open({ game, content }: View): void {
        const hasNews = ({ slot }: Shelf): boolean =>
            !!content.wardrobe?.items.some((item) => item.isNew && item.slot === slot);
        const shelf = this.shelves.find(hasNews) ?? this.firstShelfOf(game);
        this.isOpen = true;
        this.chosen = GAMES.find((one) => SLOTS[one].some((slot) => slot === shelf?.slot)) ?? game;
        this.list.scrollTop = shelf?.root.offsetTop ?? 0;
    }

    private goTo(game: GameId): void {
        const shelf = this.firstShelfOf(game);
        this.chosen = game;
        this.showPreviews();
        if (document.querySelector(STEERED)) shelf?.focusWorn();
        this.list.scrollTo({ top: shelf?.root.offsetTop, behavior: isMotionReduced() ? "auto" : "smooth" });
    }

    private firstShelfOf(game: GameId): Shelf | undefined {
        return this.shelves.find(({ slot }) => slot === SLOTS[game][0]);
    }

    private showPreviews(): void {
        if (!this.view) return;
        for (const preview of this.previews) preview.update(this.view.worn, preview.game === this.chosen);
    }
}
