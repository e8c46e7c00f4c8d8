import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene, ResultView } from "../../../base/bridge/types.ts";
import type { PageContext } from "../../../base/component.ts";
import { create, find, onChange, show } from "../../../base/dom.ts";
import { phrase, setPhrase } from "../../../base/text/text.ts";
import { button, control } from "../../../base/widgets/widgets.ts";
import { areMet, asks, starRow, title } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";

/** Journey's part of the result: the stars, what each asked for, and the ways on. */
export class Result {
    readonly stars = create("div", "won-stars");
    readonly mapButton: HTMLButtonElement;
    private readonly next: HTMLButtonElement;
    private readonly offer: HTMLElement;
    private readonly restart = find("#over [data-action=restart]");

    constructor(private readonly context: PageContext) {
        const { send } = context;
        this.mapButton = button("🗺️", "map", "quiet captioned shared", () => send({ go: "map" }));
        this.next = button("▶️", "next", "go worded", () => send({ result: "nextStage" }));
        const label = create("span", "", phrase("slowerTry"), create("small", "", phrase("slowerEarns")));
        const slow = control("slow", "calm", () => send({ result: "slowerTry" }), picture("🐢"), label);
        this.offer = create("div", "offer", slow);
        this.restart.after(this.next);
        this.restart.parentElement?.after(this.offer);
        this.showButtons(false, false);
    }

    /** `scene` is that of a run that is over. */
    update(scene: JourneyScene | undefined, result: ResultView | undefined): void {
        const stage = result?.stage;
        this.showButtons(stage?.hasNext ?? false, stage?.offersSlowerTry ?? false);
        if (!scene || !result) return;
        this.context.ui.result.fillDetails(() => this.tellStory(scene));
        const [kicker, isEnd] = [find("#over .kicker"), scene.stars > 0 && scene.stage === BRIEFS.length];
        if (scene.stars > 0) setPhrase(find("#over h2"), isEnd ? "theEnd" : "cleared");
        if (isEnd) setPhrase(kicker, "starCount", `${stage?.totalStars}/${3 * BRIEFS.length}`);
        else setPhrase(kicker, scene.hearts === 0 ? "outOfHearts" : "timeUp");
        show(kicker, scene.stars === 0 || isEnd);
    }

    private readonly showButtons = onChange((hasNext: boolean, offersSlow: boolean) => {
        show(this.next, hasNext);
        show(this.offer, offersSlow);
        this.restart.className = hasNext ? "calm try-again" : "go";
    });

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
