import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene, ResultView } from "../../../base/bridge/types.ts";
import type { PageContext, Telling } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { button, control } from "../../../base/widgets/widgets.ts";
import { areMet, asks, starRow, title } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";

/** Journey's part of the result: the stars, what each asked for, and the ways on. */
export class Result {
    readonly stars = create("div", "won-stars");

    constructor(private readonly context: PageContext) {
        const { send } = context;
        const map = button("🗺️", "map", "worded", () => send({ go: "map" }));
        const next = button("▶️", "next", "worded", () => send({ result: "nextStage" }));
        const label = create("span", "", phrase("slowerTry"), create("small", "", phrase("slowerEarns")));
        const slow = control("slow", "", () => send({ result: "slowerTry" }), picture("🐢"), label);
        const skip = button("⏭️", "skip", "worded", () => send({ result: "skip" }));
        context.ui.result.addButtons(next, slow, skip, map);
    }

    /** `scene` is that of a run that is over. */
    update(scene: JourneyScene | undefined, result: ResultView | undefined): void {
        const stage = result?.stage;
        if (!scene || !result) return;
        this.context.ui.result.fillDetails(() => this.tellStory(scene));
        this.context.ui.result.tell(telling(scene, stage?.totalStars ?? 0));
    }

    /** Awards the stars, and returns what each asked for. */
    private tellStory(scene: JourneyScene): Node[] {
        const isThirdLost = scene.stars === 2 && areMet(scene.conditions);
        this.stars.replaceChildren(...(scene.stars > 0 ? [starRow(scene.stars)] : []));
        this.stars.dataset.stars = String(scene.stars);
        return [
            create("p", "stage-title", ...title(briefOf(scene.stage))),
            asks(scene, (measures) => scene.stars > 0 && areMet(measures)),
            ...(isThirdLost ? [phrase("thirdStarLost", "small-print")] : []),
        ];
    }
}

function telling({ stars, stage, hearts }: JourneyScene, totalStars: number): Telling {
    if (stars === 0) return { reason: hearts === 0 ? "outOfHearts" : "timeUp" };
    if (stage < BRIEFS.length) return { heading: "cleared", reason: "goalReached" };
    return { heading: "theEnd", reason: "starCount", values: [`${totalStars}/${3 * BRIEFS.length}`] };
}
