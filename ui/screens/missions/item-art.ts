import { picture } from "../../base/art/pictures.ts";
import { create } from "../../base/dom.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";

/** The wardrobe's pictures and names, which a run in play does not need. A wrapped present stands in until they come. */
export class ItemArt {
    private items: typeof import("../../base/wardrobe/items.ts") | undefined;

    constructor(private readonly onLoaded: () => void) {}

    get isLoaded(): boolean {
        return this.items !== undefined;
    }

    fetch(): void {
        if (this.items) return;
        const load = async (): Promise<void> => {
            this.items = await import("../../base/wardrobe/items.ts");
            this.onLoaded();
        };
        load().catch(console.debug);
    }

    picture(id: string): HTMLElement {
        return this.items?.itemPicture(id) ?? create("span", "item wrapped", picture("🎁"));
    }

    name(id: string): HTMLElement {
        return phrase(this.items?.itemName(id) ?? "newItem", "name");
    }

    /** Where it is seen. An id starts with its slot. */
    use(id: string): HTMLElement {
        return create("small", "", phrase(`use-${id.split("-")[0]}` as Phrase));
    }
}
