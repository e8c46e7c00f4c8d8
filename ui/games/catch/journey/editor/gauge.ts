import { bump } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { LimitGauge, StageLimit } from "../../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../../base/dom.ts";
import { setLabel } from "../../../../base/text/text.ts";
import { copyPicture } from "./tools-pane.ts";

export function limitPicture(limit: StageLimit): HTMLElement {
    return limit === "waves" ? copyPicture() : picture({ busy: "🎈", code: "💌" }[limit]);
}

/** Shows the limit that is nearest, once any is near. */
export class Gauge {
    private readonly level = create("i", "");
    private readonly tube = create("i", "limit-tube", this.level);
    readonly root = create("div", "pill limit-gauge");

    constructor() {
        this.root.setAttribute("role", "meter");
    }

    draw(gauges: LimitGauge[]): void {
        const [nearest] = gauges.filter(({ isNear }) => isNear).sort((a, b) => b.percent - a.percent);
        show(this.root, nearest !== undefined);
        if (nearest) this.fill(nearest.limit, Math.min(nearest.percent, 100));
    }

    private readonly fill = onChange((limit: StageLimit, percent: number) => {
        this.root.replaceChildren(limitPicture(limit), this.tube);
        this.root.dataset.limit = limit;
        this.root.classList.toggle("brimming", percent === 100);
        this.root.setAttribute("aria-valuenow", String(percent));
        setLabel(this.root, `gauge-${limit}`);
        this.level.style.width = `${percent}%`;
        bump(this.root, 1.15);
    });
}
