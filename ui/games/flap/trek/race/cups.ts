import { bump } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import { create, onChange } from "../../../../base/dom.ts";
import { chipOf } from "../../../../base/together/chips.ts";
import { TROPHY } from "./calls.ts";

/** On a player's chip: a cup for each round that they have won, and a space for each that they need. */
export class Cups {
    private readonly root = create("span", "race-cups");

    constructor(private readonly player: number) {
        this.root.dataset.in = "trek";
        chipOf(player).append(this.root);
    }

    readonly giveWay = onChange((isBannerShowing: boolean) => {
        chipOf(this.player).classList.toggle("under-banner", isBannerShowing);
    });

    readonly update = onChange((won: number, needed: number) => {
        const cups = Array.from({ length: needed }, (_, at) => (at < won ? picture(TROPHY) : create("i", "")));
        this.root.replaceChildren(...cups);
        this.root.classList.toggle("match-point", won + 1 === needed);
        if (won > 0) bump(this.root, 1.5);
    });
}
