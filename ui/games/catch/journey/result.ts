import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene, ResultView, StageResult } from "../../../base/bridge/types.ts";
import type { PageContext, SharedUi } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { phrase } from "../../../base/text/text.ts";
import { button, control } from "../../../base/widgets/widgets.ts";
import { ideaOf } from "./advice.ts";
import { BRIEFS } from "./briefs.ts";
import { reasonOf, storyOf, type WonStars } from "./story.ts";

/** Journey's part of the result: the stars, why the stage ended and how near the next star was, and the ways on. */
export class Result {
    private readonly card: SharedUi["result"];

    constructor(
        { send, ui }: PageContext,
        private readonly stars: WonStars,
    ) {
        this.card = ui.result;
        const slower = create("span", "slower-try", phrase("slowerTry"), create("small", "", phrase("slowerEarns")));
        this.card.addButtons(
            button("▶️", "next", "worded", () => send({ result: "nextStage" })),
            control("slow", "", () => send({ result: "slowerTry" }), picture("🐢"), slower),
            button("🦘", "skip", "worded", () => send({ result: "skip" })),
            button("🗺️", "map", "worded", () => send({ go: "map" })),
        );
    }

    update(scene: JourneyScene | undefined, result: ResultView | undefined): void {
        const stage = result?.stage;
        if (!scene || !stage) return;
        this.card.fillDetails(() => this.tellStory(scene, stage));
        if (scene.stars === 0) this.card.tell({ reason: reasonOf(scene) });
        else if (stage.number < BRIEFS.length) this.card.tell({ heading: "cleared", reason: reasonOf(scene) });
        else
            this.card.tell({
                heading: "theEnd",
                reason: "starCount",
                values: [`${stage.totalStars}/${3 * BRIEFS.length}`],
            });
    }

    /** Awards the stars, and returns the rest. */
    private tellStory(scene: JourneyScene, { number, repeatsTrick }: StageResult): Node[] {
        const { stars, boss } = scene;
        this.stars.award(stars);
        const tip = phrase(boss ? `trick-${boss.trick}` : ideaOf(number), "", controlName("action"));
        return [...(repeatsTrick ? [create("p", "stage-tip", picture("💡"), tip)] : []), ...storyOf(scene)];
    }
}
