import { sprite } from "../../../base/art/look.ts";
import { isMotionReduced } from "../../../base/art/motion.ts";
import type { RushEvent, RushScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";

/** Large words that pop up behind the emoji, out of the way of every finger. A new one replaces the last. */
export class Callouts {
    readonly root = create("div", "callouts");

    start({ twist, secondsLeft }: RushScene): void {
        // The desktop app's page can be reloaded in mid-run.
        if (secondsLeft < 60) return;
        if (twist)
            this.show("", 2600, phrase("go", "outlined"), create("p", "pill", phrase(`twist-${twist}` as Phrase)));
        else this.show("", 1000, phrase("go", "outlined"));
    }

    announce(event: RushEvent, gold: string): void {
        switch (event.type) {
            case "multiplierRose":
                this.show("times", 900, create("span", "outlined", `×${event.multiplier}`));
                break;
            case "frenzyBegan":
                this.show("hot", 1300, phrase("frenzy", "outlined"));
                break;
            case "finaleBegan":
                this.show("hot", 1000, phrase("finale", "outlined"));
                break;
            case "counted":
                this.show("count", 900, create("span", "outlined", String(event.secondsLeft)));
                break;
            case "goldChanged":
                this.show("", 1100, create("p", "pill", sprite(gold), phrase("newGold")));
                break;
        }
    }

    clear(): void {
        this.root.replaceChildren();
    }

    show(style: string, duration: number, ...contents: Node[]): void {
        const callout = create("div", `callout ${style}`, ...contents);
        this.root.replaceChildren(callout);
        const pose = (offset: number, opacity: number, transform: string): Keyframe => ({
            offset,
            opacity,
            transform: isMotionReduced() ? "none" : transform,
            easing: "ease-out",
        });
        const keyframes = [
            pose(0, 0, "scale(0.3) rotate(-14deg)"),
            pose(130 / duration, 1, "scale(1.2) rotate(-2deg)"),
            pose(260 / duration, 1, "scale(1) rotate(-4deg)"),
            pose(1 - 250 / duration, 1, "scale(1.04) rotate(-4deg)"),
            pose(1, 0, "scale(1.25) rotate(-4deg)"),
        ];
        callout.animate(keyframes, duration).onfinish = () => callout.remove();
    }
}
