import { bump } from "../../../../base/art/motion.ts";
import { picture, setPicture } from "../../../../base/art/pictures.ts";
import type { DuelHalf } from "../../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../../base/dom.ts";
import { say } from "../../../../base/text/text.ts";
import { ComboPill } from "../combo.ts";

/** What lies behind a half's emoji: whose it is and what a handicap gives them, the combo, and the way to the next gift. */
export class Meters {
    private readonly figure = picture("🎁");
    private readonly boost = create("span", "");
    private readonly owner = create("p", "pill duel-owner", this.figure, this.boost);
    private readonly length = create("b", "");
    private readonly combo = new ComboPill(this.length);
    private readonly fill = create("i", "");
    private readonly charge = create("p", "pill duel-charge", create("span", "", this.fill), picture("🎁"));
    readonly root = create("div", "layer", this.owner, create("div", "rush-hud", this.combo.root, this.charge));

    update({ figure, boost, charge, rush }: DuelHalf, isBehind: boolean, isCountingIn: boolean, pace: number): void {
        this.showOwner(figure, boost, isCountingIn);
        this.owner.classList.toggle("boosted", boost > 1 && (isBehind || isCountingIn));
        this.showCounts(rush.combo, charge.caught / charge.needed);
        this.combo.update(rush, pace);
        if (rush.events.some(({ type }) => type === "frenzyBegan")) bump(this.charge, 1.4);
    }

    private readonly showOwner = onChange((figure: string, boost: number, isExplained: boolean) => {
        setPicture(this.figure, figure);
        this.boost.textContent = isExplained ? say("duelBoost", String(boost)) : `×${boost}`;
        show(this.boost, boost > 1);
    });

    private readonly showCounts = onChange((combo: number, charge: number) => {
        this.length.textContent = String(combo);
        this.fill.style.transform = `scaleX(${charge})`;
    });
}
