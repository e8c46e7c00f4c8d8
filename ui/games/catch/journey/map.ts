import { Mascot } from "../../../base/art/mascot.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Send } from "../../../base/bridge/bridge.ts";
import type { Land, MapView, StageMark } from "../../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../../base/dom.ts";
import { pad } from "../../../base/input/pad.ts";
import { formatNumber, phrase } from "../../../base/text/text.ts";
import { button, closeButton } from "../../../base/widgets/widgets.ts";
import { hasLand } from "../scenery.ts";
import { asks, starRow, title, words } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";
import { starTotal } from "./home.ts";
import { Trail } from "./trail.ts";
import "./map.css";

/** Every land's trail in one scroll, and a card with the goals of the stage that is chosen. */
export class StageMap {
    private readonly trails: Trail[] = [];
    private readonly scroll = create("div", "scroll");
    private readonly sheet = create("div", "screen dim sheet");
    private readonly loading = phrase("boardLoading", "idea");
    private readonly mascot = new Mascot("happy");
    readonly root: HTMLElement;
    private isShown = false;

    /** `onNear` is called when a land is about to scroll into sight. */
    constructor(
        private readonly send: Send,
        onNear: (land: Land) => void,
    ) {
        for (let first = 0, last = 0; first < BRIEFS.length; first = last) {
            const { land } = briefOf(first + 1);
            while (BRIEFS[last]?.land === land) last++;
            const trail = new Trail(land, BRIEFS.slice(first, last), (stage) => send({ stage }));
            const watch: IntersectionObserverCallback = (entries) => entries.pop()?.isIntersecting && onNear(land);
            new IntersectionObserver(watch, { root: this.scroll, rootMargin: "50%" }).observe(trail.root);
            this.trails.push(trail);
            this.scroll.append(trail.root);
        }
        const bar = create("header", "", create("h2", "", phrase("journey")), starTotal("stars", "stars"));
        this.root = create("section", "screen", bar, this.scroll, this.sheet);
        Object.assign(this.root, { id: "map", hidden: true }).dataset.on = "map";
        this.sheet.addEventListener("click", ({ target }) => target === this.sheet && send({ action: "back" }));
    }

    /** `stages` is `undefined` while the map is not on screen. */
    update(stages: MapView | undefined): void {
        const isOpening = stages !== undefined && !this.isShown;
        this.isShown = stages !== undefined;
        if (!stages) {
            this.drawSheet(null, undefined);
            return;
        }
        this.drawTrails(stages.marks, stages.leftOff);
        if (isOpening) this.stop(stages.chosen ?? stages.leftOff).scrollIntoView({ block: "center" });
        this.drawSheet(stages.chosen, stages.marks[(stages.chosen ?? 0) - 1]);
        this.addScenery();
    }

    addScenery(): void {
        const chosen = BRIEFS[Number(this.sheet.dataset.chosen) - 1];
        show(this.loading, chosen !== undefined && !hasLand(chosen.land));
        for (const trail of this.trails) {
            if (!trail.hasScenery && hasLand(trail.land)) trail.addScenery();
        }
    }

    private stop(stage: number): HTMLElement {
        return find(`[data-stage="${stage}"]`, this.scroll);
    }

    private readonly drawTrails = onNewValue((marks: StageMark[], here: number) => {
        for (const trail of this.trails) trail.draw(marks, here);
        this.stop(here).append(this.mascot.root);
    });

    private readonly drawSheet = onNewValue((chosen: number | null, mark: StageMark | undefined) => {
        const closed = this.sheet.dataset.chosen;
        show(this.sheet, chosen !== null);
        this.sheet.dataset.chosen = String(chosen ?? "");
        this.sheet.replaceChildren(...(chosen && mark ? [this.card(chosen, mark)] : []));
        if (pad.isInUse && chosen) find("[data-action=start]", this.sheet).focus();
        else if (pad.isInUse && closed && this.isShown) this.stop(Number(closed)).focus();
    });

    private card(stage: number, { stars, best }: StageMark): HTMLElement {
        const brief = briefOf(stage);
        const facts = create("p", "facts", create("span", "", picture("⏱️"), words("secondsCount", brief.seconds)));
        if (stars > 0) facts.append(starRow(stars));
        if (best) facts.append(create("span", "", picture(best.speed < 100 ? "🐢" : "🏆"), formatNumber(best.score)));
        facts.append(this.loading);
        const start = button("▶️", "start", "go worded", () => this.send({ action: "start" }));
        const card = create(
            "div",
            "card",
            create("h2", "stage-title", ...title(brief)),
            phrase(`idea-${stage}`, "idea"),
            asks(brief),
            facts,
            create(
                "div",
                "choices",
                closeButton(() => this.send({ action: "back" })),
                start,
            ),
        );
        card.setAttribute("role", "dialog");
        return card;
    }
}
