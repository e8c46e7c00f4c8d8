import type { Send } from "../../base/bridge/bridge.ts";
import type { ItemView } from "../../base/bridge/types.ts";
import { create, find } from "../../base/dom.ts";
import { phrase } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";
import type { ItemArt } from "./item-art.ts";
import "./present.css";

/** A result's new items. They take the mascot's place, one at a time, and a press wears the one that is shown. */
export class Present {
    readonly button = control("wear", "present", () => this.shown && this.send({ wear: this.shown }));
    /** Wearing an item takes off an earlier one of its slot, which must not then be offered again. */
    private readonly tried = new Set<string>();
    private shown: string | undefined;
    private face = "";

    constructor(
        private readonly send: Send,
        private readonly art: ItemArt,
    ) {
        this.button.dataset.once = "";
    }

    draw(items: ItemView[]): void {
        for (const { id, isWorn } of items) if (isWorn) this.tried.add(id);
        const waiting = items.filter(({ id }) => !this.tried.has(id));
        const item = waiting[0] ?? items.find(({ id }) => id === this.shown) ?? items[items.length - 1];
        if (!item) {
            this.clear();
            return;
        }
        const face = [item.id, item.isWorn, waiting.length, this.art.isLoaded].join();
        if (face === this.face) return;
        [this.face, this.shown] = [face, item.id];
        this.button.setAttribute("aria-pressed", String(item.isWorn));
        this.button.replaceChildren(
            this.art.picture(item.id),
            this.art.name(item.id),
            this.art.use(item.id),
            phrase(item.isWorn ? "wearing" : "wear", "verb"),
            ...(waiting.length > 1 ? [create("b", "more", `+${waiting.length - 1}`)] : []),
        );
        if (!this.button.isConnected) find("#over .portrait").append(this.button);
        find("#over").classList.add("giving");
    }

    clear(): void {
        this.button.remove();
        this.tried.clear();
        this.face = "";
        find("#over").classList.remove("giving");
    }
}
