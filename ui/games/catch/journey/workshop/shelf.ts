import { picture } from "../../../../base/art/pictures.ts";
import { create } from "../../../../base/dom.ts";
import { type Phrase, phrase } from "../../../../base/text/text.ts";

/** A heading, and tiles that stand on planks. */
export class Shelf {
    readonly root: HTMLElement;
    private readonly count = create("small", "");
    private readonly list = create("ul", "planks");
    /** By what each shows. */
    private rows = new Map<string, HTMLElement>();

    /** `lead` comes before the tiles. */
    constructor(emoji: string, title: Phrase, ...lead: Node[]) {
        const heading = create("h3", "", picture(emoji), phrase(title), this.count);
        this.root = create("section", "stage-shelf", heading, ...lead, this.list);
    }

    /** A tile that shows the same as before is kept, and with it the focus. */
    fill<Item>(items: Item[], draw: (item: Item) => HTMLElement): void {
        const keyed = items.map((item): [string, HTMLElement] => {
            const key = JSON.stringify(item);
            return [key, this.rows.get(key) ?? create("li", "", draw(item))];
        });
        const before = this.rows;
        this.rows = new Map(keyed);
        for (const [key, row] of before) if (!this.rows.has(key)) row.remove();
        for (const [at, row] of [...this.rows.values()].entries())
            if (this.list.children[at] !== row) this.list.insertBefore(row, this.list.children[at] ?? null);
    }

    /** For when they must all be drawn again. */
    clear(): void {
        this.rows.clear();
        this.list.replaceChildren();
    }

    showRoom(taken: number, room: number): void {
        this.count.textContent = taken > 0 ? `${taken}/${room}` : "";
        this.count.classList.toggle("no-room", taken >= room);
    }
}
