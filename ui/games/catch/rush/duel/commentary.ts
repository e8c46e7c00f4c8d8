import { picture } from "../../../../base/art/pictures.ts";
import type { DuelScene } from "../../../../base/bridge/types.ts";
import { create, show } from "../../../../base/dom.ts";
import { phrase } from "../../../../base/text/text.ts";
import { celebrate } from "../../peak.ts";
import type { Playfield } from "../../playfield.ts";
import { Callouts } from "../callouts.ts";

/** What one player is told, in large words and by Pip: the rule and the count, Rush's own calls, a new leader, and the end. */
export class Commentary {
    private readonly callouts = new Callouts();
    private readonly rule = create("p", "pill duel-rule", picture("🍉"), phrase("duelRule"));
    readonly root = create("div", "layer", this.callouts.root, this.rule);
    private last: Pick<DuelScene, "countIn" | "isOver"> | undefined;

    constructor(
        private readonly player: 0 | 1,
        private readonly playfield: Playfield,
    ) {}

    draw(scene: DuelScene): void {
        const { countIn, leader, hasOvertaken, isOver } = scene;
        const { rush } = scene.halves[this.player];
        show(this.rule, countIn > 0);
        if (countIn !== this.last?.countIn) {
            if (countIn > 0) this.callouts.announce({ type: "counted", secondsLeft: countIn }, rush.gold);
            else this.callouts.start(rush);
        }
        // The gold is plain to see, and there is enough to read.
        for (const event of rush.events) if (event.type !== "goldChanged") this.callouts.announce(event, rush.gold);
        if (rush.events.some(({ type }) => type === "frenzyBegan")) this.playfield.pip.react("joy");
        if (hasOvertaken) this.callLead(leader === this.player);
        if (isOver && !this.last?.isOver) this.callEnd(leader);
        this.last = { countIn, isOver };
    }

    clear(): void {
        this.callouts.clear();
        show(this.rule, false);
        this.last = undefined;
    }

    private callLead(isAhead: boolean): void {
        const words = phrase(isAhead ? "duelAhead" : "duelBehind", "outlined");
        this.callouts.show(isAhead ? "hot" : "", 1400, words, picture(isAhead ? "👑" : "💨"));
        this.playfield.pip.react(isAhead ? "joy" : "amazed");
    }

    private callEnd(winner: number | null): void {
        const hasLost = winner !== null && winner !== this.player;
        const sign = winner === null ? "🤝" : hasLost ? "👏" : "🏆";
        this.callouts.show(hasLost ? "" : "hot", 2000, phrase("timeUp", "outlined"), picture(sign));
        if (!hasLost) celebrate(this.playfield);
    }
}
