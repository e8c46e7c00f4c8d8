import { picture } from "../../base/art/pictures.ts";
import type { TimerView } from "../../base/bridge/types.ts";
import { create, find } from "../../base/dom.ts";

const DRIFT_MS = 40;

/** A shrinking gauge for each lasting bonus, and for the victory lap. */
export class Timers {
    private readonly root = find("#timers");
    private readonly shown = new Map<string, { element: HTMLElement; gauge: Animation }>();

    update(timers: TimerView[], pace: number): void {
        for (const [emoji, { element }] of this.shown) {
            if (timers.some((timer) => timer.emoji === emoji)) continue;
            element.remove();
            this.shown.delete(emoji);
        }
        for (const timer of timers) {
            const gauge = this.shown.get(timer.emoji)?.gauge ?? this.add(timer);
            const elapsed = timer.total - timer.left;
            if (Math.abs(Number(gauge.currentTime) - elapsed) > DRIFT_MS) gauge.currentTime = elapsed;
            if (gauge.playbackRate !== pace) gauge.playbackRate = pace;
        }
    }

    private add({ emoji, total }: TimerView): Animation {
        const fill = create("i", "");
        const element = create("div", "timer pill", picture(emoji), create("span", "gauge", fill));
        this.root.append(element);
        const gauge = fill.animate(
            { transform: ["translateX(0)", "translateX(-100%)"] },
            { duration: total, fill: "both" },
        );
        this.shown.set(emoji, { element, gauge });
        return gauge;
    }
}
