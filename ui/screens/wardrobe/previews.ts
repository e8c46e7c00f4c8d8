import { diorama, type Piece } from "../../base/art/diorama.ts";
import { addPictures } from "../../base/art/pictures.ts";
import type { GameId, Slot, Worn } from "../../base/bridge/types.ts";
import { create, onChange } from "../../base/dom.ts";
import { phrase } from "../../base/text/text.ts";
import { DRAWINGS } from "../../base/wardrobe/portraits.ts";

/** What each game wears, in the order of the shelves. */
export const SLOTS: Record<GameId, Slot[]> = {
    catch: ["hat", "bubble", "burst"],
    flap: ["bird", "trail"],
    world: ["outfit", "stamp"],
};

/** A moment of each game in its items. A narrow preview shows only the middle. The classes move the pieces. */
const SCENES: Record<GameId, (...items: string[]) => Piece[]> = {
    catch: (hat, bubble, burst) => [
        [burst, 48, 36, 60, "bursts"],
        ["🍓", 48, 36, 20, "pops"],
        [bubble, -50, 34, 54, "drifts"],
        ["🍇", -50, 34, 25, "drifts"],
        [hat, 0, 44, 64, "hops"],
    ],
    flap: (bird, trail) => [
        ["", 54, 96, 60, "pipe"],
        ["", 54, -10, 60, "pipe upper"],
        [trail, -27, 48, 66, "streams"],
        [bird, 4, 38, 66, "flies"],
    ],
    world: (outfit, stamp) => [
        ["🌳", 50, 22, 40],
        [stamp, -38, 34, 38, "lands"],
        [stamp, 34, 60, 38, "lands late"],
        [outfit, 0, 40, 74, "hops"],
    ],
};

/** A window on one game, in what the player wears. It is also the button that leads to that game's shelves. */
export class Preview {
    readonly root: HTMLButtonElement;
    private readonly scene = create("span", "layer");

    constructor(
        readonly game: GameId,
        onPress: () => void,
    ) {
        this.root = create("button", "preview", this.scene, phrase(game, "outlined"));
        this.root.dataset.preview = game;
        this.root.addEventListener("click", onPress);
    }

    update(worn: Worn, isChosen: boolean): void {
        this.root.classList.toggle("chosen", isChosen);
        this.dress(...SLOTS[this.game].map((slot) => worn[slot]));
    }

    private readonly dress = onChange((...ids: string[]) => {
        for (const [index, slot] of SLOTS[this.game].entries()) {
            const id = ids[index] ?? "";
            addPictures({ [id]: DRAWINGS[slot](id) });
        }
        this.scene.replaceChildren(diorama(SCENES[this.game](...ids), true));
    });
}
