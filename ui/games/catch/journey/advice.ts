import { bump } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { BossView, JourneyScene, StageLabel } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { pad } from "../../../base/input/pad.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { Guide } from "../guide.ts";
import { briefOf } from "./briefs.ts";

/** How long a line stays, on the sky's clock. */
const LINE_MS = 7000;

/** One line under the HUD: the keys until they have caught something, then the stage's idea or its boss's new trick. */
export class Advice {
    readonly root = spoken(create("div", "stage-advice"));
    private readonly guide = new Guide();
    private trick: string | undefined;
    private line: { text: Phrase; until: number } | undefined;
    private knowsKeys = false;

    open({ stage, boss }: JourneyScene): void {
        this.trick = boss?.trick;
        const text = tipOf(stage, boss);
        this.line = text && { text, until: LINE_MS };
    }

    update(scene: JourneyScene | undefined, pace: number): void {
        this.guide.update(scene?.guide, scene?.sky.field, pace);
        if (!scene || scene.stars > 0) {
            this.say(undefined, "");
            return;
        }
        const [{ sky, events }, trick] = [scene, scene.boss?.trick];
        const until = sky.travel + LINE_MS;
        if (trick && trick !== this.trick) [this.trick, this.line] = [trick, { text: `trick-${trick}`, until }];
        this.knowsKeys ||= pad.isInUse && events.some(({ type }) => type === "caught" || type === "bossHit");
        const needsKeys = pad.isInUse && !this.knowsKeys;
        if (this.line && needsKeys) this.line.until = until;
        if (this.line && sky.travel >= this.line.until) this.line = undefined;
        this.say(needsKeys ? "aim" : this.line?.text, controlName("action"));
    }

    private readonly say = onChange((text: Phrase | undefined, key: string) => {
        const icon = text === "aim" ? "🎯" : "💡";
        this.root.replaceChildren(...(text ? [create("p", "pill", picture(icon), phrase(text, "", key))] : []));
        if (text) bump(this.root, 1.06);
    });
}

/** A made stage has no idea in words, but its boss has a trick. */
function tipOf(stage: StageLabel, boss: BossView | null): Phrase | undefined {
    if (typeof stage === "number") return ideaOf(stage);
    return boss ? `trick-${boss.trick}` : undefined;
}

/** A stage's trick, in the words of the controls that are in use. Its value is the name of the action key. */
export function ideaOf(stage: number): Phrase {
    return briefOf(stage).teachesSliding && pad.isInUse ? "lesson-keys" : `idea-${stage}`;
}
