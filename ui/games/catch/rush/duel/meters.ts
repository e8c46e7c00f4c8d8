import { bump } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { DuelScene, Handicap } from "../../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../../base/dom.ts";
import { say } from "../../../../base/text/text.ts";
import { BURDENS, SIGNS } from "../../../../base/together/figures.ts";
import { ComboPill } from "../combo.ts";

/** What lies behind a half's emoji: whose it is, the handicap, the leader's crown, the combo, and the way to the next gift. */
export class Meters {
    private readonly owner = create("p", "pill duel-owner");
    private readonly crown = create("i", "duel-crown", picture(SIGNS.winner));
    private readonly length = create("b", "");
    private readonly combo = new ComboPill(this.length);
    private readonly fill = create("i", "");
    private readonly charge = create("p", "pill duel-charge", create("span", "", this.fill), picture("🎁"));
    private readonly foot = create("div", "rush-hud", this.combo.root, this.charge);
    readonly root = create("div", "layer", this.owner, this.crown, this.foot);

    constructor(private readonly player: 0 | 1) {}

    update({ halves, leader, countIn }: DuelScene, pace: number): void {
        const { figure, handicap, boost, charge, rush } = halves[this.player];
        this.showOwner(figure, handicap, boost, countIn > 0);
        this.owner.classList.toggle("boosted", boost > 1 && (leader === 1 - this.player || countIn > 0));
        show(this.crown, leader === this.player);
        this.showCounts(rush.combo, charge.caught / charge.needed);
        this.combo.update(rush, pace);
        if (rush.events.some(({ type }) => type === "frenzyBegan")) bump(this.charge, 1.4);
    }

    private readonly showOwner = onChange((figure: string, handicap: Handicap, boost: number, isExplained: boolean) => {
        this.owner.replaceChildren(picture(figure));
        if (handicap !== "none") this.owner.append(picture(BURDENS[handicap]));
        if (boost > 1) this.owner.append(create("span", "", isExplained ? say("duelBoost", `${boost}`) : `×${boost}`));
    });

    private readonly showCounts = onChange((combo: number, charge: number) => {
        this.length.textContent = String(combo);
        this.fill.style.transform = `scaleX(${charge})`;
    });
}
