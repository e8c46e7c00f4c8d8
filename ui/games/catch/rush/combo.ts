import { bump, play, shake } from "../../../base/art/motion.ts";
import type { Gauge, RushScene } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";

/** A gauge that the engine and the page agree on to within this is left to run. */
const DRIFT_MS = 60;

/** The combo, with its multiplier and its time. */
export class ComboPill {
    readonly root: HTMLElement;
    private readonly multiplier = create("b", "multiplier");
    private readonly fuse = create("i", "");
    private burning: Animation | undefined;
    private course = { left: 0, total: 0, since: 0, rate: 0 };

    /** Its owner writes the combo's length into `length`. */
    constructor(length: HTMLElement) {
        const count = create("span", "count", phrase("combo", "word"), length);
        this.root = create("p", "pill combo", this.multiplier, count, create("span", "fuse", this.fuse));
    }

    update(scene: RushScene, pace: number): void {
        this.showHeat(scene.multiplier, scene.frenzy !== null);
        this.burn(scene.combo > 0 ? scene.comboTimer : { left: 0, total: 1, isRunning: false }, pace);
        if (scene.events.some((event) => event.type === "comboEnded" && event.length > 1)) shake(this.root);
    }

    private readonly showHeat = onChange((multiplier: number, isFrenzy: boolean) => {
        const text = `×${multiplier}`;
        if (multiplier > 1 && text !== this.multiplier.textContent) bump(this.multiplier, 1.7);
        this.multiplier.textContent = text;
        this.root.dataset.heat = isFrenzy ? "frenzy" : String(multiplier);
    });

    /** It runs on the compositor, and is touched again only when a catch refills it or it stops. */
    private burn({ left, total, isRunning }: Gauge, pace: number): void {
        const [now, rate, course] = [performance.now(), isRunning ? pace : 0, this.course];
        const shown = course.left - (now - course.since) * course.rate;
        if (rate === course.rate && total === course.total && Math.abs(shown - left) < DRIFT_MS) return;
        this.course = { left, total, since: now, rate };
        this.burning?.cancel();
        this.fuse.style.transform = `scaleX(${left / total})`;
        if (rate === 0) return;
        this.burning = play(
            this.fuse,
            [{ transform: `scaleX(${left / total})` }, { transform: "scaleX(0)" }],
            left / rate,
        );
    }
}
