import type { ItemSource, ItemView, Slot } from "../../base/bridge/types.ts";
import { create, find, onNewValue } from "../../base/dom.ts";
import { formatNumber, phrase } from "../../base/text/text.ts";
import { itemName, itemPicture } from "../../base/wardrobe/items.ts";

const BY_MEDAL = { bronze: "byBronze", silver: "bySilver", gold: "byGold", platinum: "byPlatinum" } as const;
const BY_NUMBER = {
    rank: "byRank",
    fed: "byFed",
    boss: "byBoss",
    days: "byDays",
    goldDailies: "byGoldDailies",
    powerUps: "byPowerUps",
    goals: "byGoals",
    flags: "byFlags",
    matches: "byMatches",
} as const;

function howToGet(source: ItemSource): HTMLElement {
    if (source.kind === "medal") return phrase(BY_MEDAL[source.value], "way");
    return "value" in source
        ? phrase(BY_NUMBER[source.kind], "way", formatNumber(source.value))
        : phrase("byAlbum", "way");
}

/** A locked item's button takes no focus, so its place does. Keys and a gamepad can then scroll to it. */
function place(button: HTMLButtonElement): HTMLElement {
    return Object.assign(create("li", "", button), button.disabled && { tabIndex: 0 });
}

/** One slot's items: those that the player has, and then the outlines of the rest, with how to get each. */
export class Shelf {
    readonly root: HTMLElement;
    private readonly row = create("ul", "");
    private items: ItemView[] = [];
    private buttons = new Map<ItemView["id"], HTMLButtonElement>();
    private hasBeenNear = false;

    constructor(
        readonly slot: Slot,
        private readonly onWear: (id: string) => void,
    ) {
        this.root = create("section", "", create("h3", "", phrase(`${slot}Shelf`)), this.row);
    }

    update(all: ItemView[]): void {
        this.items = all.filter(({ slot }) => slot === this.slot).sort((a, b) => Number(b.isOwned) - Number(a.isOwned));
        this.stock(this.items.map(({ isOwned, source }) => isOwned || source));
        for (const { id, isWorn, isNew } of this.items) {
            const button = this.buttons.get(id);
            button?.setAttribute("aria-pressed", String(isWorn));
            button?.querySelector(".new")?.toggleAttribute("hidden", !isNew);
        }
    }

    /** Each picture takes a slow phone a moment, so a shelf gets them only as it nears the screen. */
    showPictures(): void {
        this.hasBeenNear = true;
        for (const { id, isOwned } of this.items) {
            this.buttons.get(id)?.querySelector(".item:empty")?.replaceWith(itemPicture(id, !isOwned));
        }
    }

    focusWorn(): void {
        find("[aria-pressed=true]", this.row).focus({ preventScroll: true });
    }

    /** Wearing an item leaves the buttons as they are, and with them the focus. */
    private readonly stock = onNewValue((_locks: (true | ItemSource)[]) => {
        this.buttons = new Map(this.items.map((item) => [item.id, this.button(item)]));
        this.row.replaceChildren(...[...this.buttons.values()].map(place));
        if (this.hasBeenNear) this.showPictures();
    });

    private button({ id, isOwned, source }: ItemView): HTMLButtonElement {
        const caption = create("span", "caption", phrase(itemName(id)), ...(isOwned ? [] : [" ", howToGet(source)]));
        const button = create("button", "plain", create("span", "item outline"), caption, phrase("isNewItem", "new"));
        Object.assign(button, { disabled: !isOwned }).dataset.item = id;
        button.addEventListener("click", () => this.onWear(id));
        return button;
    }
}
