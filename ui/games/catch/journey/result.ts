import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene, ResultView, StageResult } from "../../../base/bridge/types.ts";
import type { PageContext, SharedUi } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { button, control } from "../../../base/widgets/widgets.ts";
import { ideaOf } from "./advice.ts";
import { starRow, title, words } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";
import { StarMeter } from "./meter.ts";

/** Journey's part of the result: the stars, why the stage ended and how near the next star was, and the ways on. */
export class Result {
    readonly stars = create("div", "won-stars");
    private readonly card: SharedUi["result"];

    constructor({ send, ui }: PageContext) {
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
        else if (scene.stage < BRIEFS.length) this.card.tell({ heading: "cleared", reason: reasonOf(scene) });
        else
            this.card.tell({
                heading: "theEnd",
                reason: "starCount",
                values: [`${stage.totalStars}/${3 * BRIEFS.length}`],
            });
    }

    /** Awards the stars, and returns the rest. */
    private tellStory(scene: JourneyScene, { repeatsTrick }: StageResult): Node[] {
        const { stage, stars, meter, aim, boss } = scene;
        this.stars.replaceChildren(...(stars > 0 ? [landing(stars)] : []));
        this.stars.dataset.stars = String(stars);
        const tip = phrase(boss ? `trick-${boss.trick}` : ideaOf(stage), "", controlName("action"));
        return [
            ...(repeatsTrick ? [create("p", "stage-tip", picture("💡"), tip)] : []),
            create("p", "stage-title", ...title(briefOf(stage))),
            create("div", "asks", StarMeter.of({ ...meter, stars }, aim).root, ...shortfall(scene)),
        ];
    }
}

function reasonOf({ ending, aim, stars }: JourneyScene): Phrase {
    if (ending === "hearts") return "outOfHearts";
    if (stars === 0) return "timeUp";
    return aim.kind === "boss" ? "bossBeaten" : "playedOut";
}

/** What the next star would have taken. */
function shortfall({ stars, meter: { value, marks }, aim }: JourneyScene): Node[] {
    const next = marks[stars];
    if (next === undefined) return [];
    if (value >= next) return [phrase("thirdStarLost", "small-print")];
    if (aim.kind !== "boss") return [words("pointsShort", next - value, "small-print")];
    return [stars > 0 ? phrase("bossStars", "small-print") : words("hitsShort", next - value, "small-print")];
}

/** Three empty places, and a star that lands on each one that was earned. */
function landing(stars: number): HTMLElement {
    const row = starRow(stars);
    for (const star of row.querySelectorAll(".lit")) {
        const place = create("i", "star");
        star.replaceWith(place);
        place.append(star);
    }
    return row;
}
