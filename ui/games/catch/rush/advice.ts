import { bump, isMotionReduced } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Field, Point, RushAdvice, RushLesson } from "../../../base/bridge/types.ts";
import { create, find, onChange } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { pad } from "../../../base/input/pad.ts";
import { phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";

const ICONS: Record<RushLesson | "keys", string> = { slide: "👆", keys: "🎮", gold: "⭐", avoid: "🚫", combo: "⚡" };
/** The hand waits for the formation to settle, and then takes this long over it. */
const [GUIDE_DELAY_MS, GUIDE_MS] = [350, 1300];

/** The first run's advice: a line under the HUD, and a hand that shows how to slide. */
export class Advice {
    readonly root = spoken(create("div", ""));
    private readonly hand = create("i", "guide", picture("👆"));
    private tracing: Animation | undefined;

    update(advice: RushAdvice | undefined, field: Field | undefined, pace: number): void {
        this.say(advice?.lesson === "slide" && pad.isInUse ? "keys" : advice?.lesson, controlName("action"));
        if (advice?.lesson !== "slide" || pace === 0 || !field) this.stop();
        else if (advice.guide.length > 0 && !this.tracing && !isMotionReduced()) this.trace(advice.guide, field, pace);
    }

    private readonly say = onChange((lesson: RushLesson | "keys" | undefined, key: string) => {
        this.root.replaceChildren();
        if (!lesson) return;
        this.root.append(create("p", "pill", picture(ICONS[lesson]), phrase(`lesson-${lesson}`, "", key)));
        bump(this.root, 1.06);
    });

    private trace(way: Point[], field: Field, pace: number): void {
        const scale = find("#field").clientWidth / field.width;
        const keyframes = way.map(({ x, y }, index) => ({
            transform: `translate(${x * scale}px,${y * scale}px)`,
            opacity: index === way.length - 1 ? 0 : 1,
        }));
        find("#field").append(this.hand);
        this.tracing = this.hand.animate(keyframes, { delay: GUIDE_DELAY_MS / pace, duration: GUIDE_MS / pace });
        this.tracing.onfinish = () => this.stop();
    }

    private stop(): void {
        this.tracing?.cancel();
        this.tracing = undefined;
        this.hand.remove();
    }
}
