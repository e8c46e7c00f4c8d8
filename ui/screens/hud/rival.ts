import { bump } from "../../base/art/motion.ts";
import type { Rival, View } from "../../base/bridge/types.ts";
import { find, onNewValue, show } from "../../base/dom.ts";
import { showRival } from "../../base/widgets/rival.ts";

/** Keeps the score to beat in sight during a challenge or a ghost race. */
export class RivalPill {
    private readonly root = find("#rival");

    update({ content, score, screen, language }: View): void {
        const rival = content.play?.rival;
        const isShown = !!rival && (screen === "ready" || screen === "playing");
        show(this.root, isShown);
        if (isShown) this.draw(rival, score > rival.score, language);
    }

    private readonly draw = onNewValue((rival: Rival, isBeaten: boolean, _language: string) => {
        showRival(this.root, rival);
        this.root.classList.toggle("beaten", isBeaten);
        if (isBeaten) bump(this.root, 1.4);
    });
}
