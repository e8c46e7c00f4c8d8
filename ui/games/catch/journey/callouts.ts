import { isMotionReduced, play } from "../../../base/art/motion.ts";
import type { JourneyScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { aimLine, starRow, title } from "./asks.ts";

const [OPENING_MS, NEWS_MS] = [2200, 1500];

/** One piece of news at a time, behind the emoji: a stage's name, a star that is earned, and the finale. */
export class Callouts {
    readonly root = spoken(create("div", "stage-news"));

    open({ stage, aim }: JourneyScene): void {
        const card = create("div", "card", create("p", "stage-title", ...title(stage)));
        // A boss makes its own entrance.
        if (aim.kind !== "boss") card.append(aimLine(aim));
        this.show(card, OPENING_MS);
    }

    /** Nothing is said over the peak, which has the sky to itself. */
    update(scene: JourneyScene | undefined): void {
        if (!scene || scene.stars > 0) {
            this.clear();
            return;
        }
        for (const event of scene.events) {
            if (event.type === "finaleBegan") this.show(phrase("finale", "outlined"), NEWS_MS);
            if (event.type !== "markPassed") continue;
            const words = event.stars === 1 ? [phrase("cleared", "outlined")] : [];
            this.show(create("div", "", starRow(event.stars), ...words), NEWS_MS);
        }
    }

    private clear(): void {
        if (!this.root.hasChildNodes()) return;
        for (const animation of this.root.getAnimations({ subtree: true })) animation.cancel();
        this.root.replaceChildren();
    }

    private show(news: HTMLElement, duration: number): void {
        const pose = (offset: number, opacity: number, transform: string): Keyframe => ({
            offset,
            opacity,
            easing: "ease-out",
            transform: isMotionReduced() ? "none" : transform,
        });
        const keyframes = [
            pose(0, 0, "scale(0.4)"),
            pose(0.1, 1, "scale(1.12)"),
            pose(0.18, 1, "scale(1)"),
            pose(0.82, 1, "scale(1)"),
            pose(1, 0, "translateY(-4rem) scale(0.5)"),
        ];
        this.clear();
        play(this.root.appendChild(news), keyframes, duration).onfinish = () => news.remove();
    }
}
