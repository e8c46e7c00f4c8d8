import { bump, isMotionReduced } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { asks, title } from "./asks.ts";
import { briefOf } from "./briefs.ts";

const CARD_MS = 2900;
/** How long a line of advice stays, in seconds of the stage's clock. */
const ADVICE_SECONDS = 7;

/** Says what a stage asks for, on a card behind its first emoji, and then its idea in one line. */
export class Opening {
    readonly card = create("div", "opening");
    readonly advice = spoken(create("div", ""));
    private trick: JourneyScene["trick"] = null;
    private line: { text: Phrase; until: number } | undefined;

    start(scene: JourneyScene): void {
        const brief = briefOf(scene.stage);
        this.trick = scene.trick;
        this.line = { text: `idea-${scene.stage}`, until: brief.seconds - ADVICE_SECONDS };
        const card = create("div", "card", create("p", "stage-title", ...title(brief)), asks(brief));
        this.card.replaceChildren(card);
        const away = isMotionReduced() ? "none" : "translateY(-3rem) scale(0.7)";
        const keyframes = [
            { opacity: 1 },
            { opacity: 1, transform: "none", offset: 0.85 },
            { opacity: 0, transform: away },
        ];
        card.animate(keyframes, CARD_MS).onfinish = () => card.remove();
    }

    /** A boss that changes its trick has the new one explained. */
    update(scene: JourneyScene | undefined): void {
        if (scene?.trick && scene.trick !== this.trick) {
            this.trick = scene.trick;
            this.line = { text: `trick-${scene.trick}`, until: scene.secondsLeft - ADVICE_SECONDS };
        }
        if (!scene || (this.line && scene.secondsLeft <= this.line.until)) this.line = undefined;
        if (!scene && this.card.hasChildNodes()) this.card.replaceChildren();
        this.say(this.line?.text);
    }

    private readonly say = onChange((text: Phrase | undefined) => {
        this.advice.replaceChildren(...(text ? [create("p", "pill", picture("💡"), phrase(text))] : []));
        if (text) bump(this.advice, 1.06);
    });
}
