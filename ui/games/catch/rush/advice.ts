import { bump } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Field, RushAdvice, RushLesson } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { pad } from "../../../base/input/pad.ts";
import { phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { Guide } from "../guide.ts";

const ICONS: Record<RushLesson | "keys", string> = { slide: "👆", keys: "🎮", gold: "⭐", avoid: "🚫", combo: "⚡" };

/** The first run's advice: a line under the HUD, and a hand that shows how to slide. */
export class Advice {
    readonly root = spoken(create("div", ""));
    private readonly guide = new Guide();

    update(advice: RushAdvice | undefined, field: Field | undefined, pace: number): void {
        this.say(advice?.lesson === "slide" && pad.isInUse ? "keys" : advice?.lesson, controlName("action"));
        this.guide.update(advice?.lesson === "slide" ? advice.guide : undefined, field, pace);
    }

    private readonly say = onChange((lesson: RushLesson | "keys" | undefined, key: string) => {
        this.root.replaceChildren();
        if (!lesson) return;
        this.root.append(create("p", "pill", picture(ICONS[lesson]), phrase(`lesson-${lesson}`, "", key)));
        bump(this.root, 1.06);
    });
}
