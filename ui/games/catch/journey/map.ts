import { chosenLook, type Look } from "../../../base/art/look.ts";
import { Mascot } from "../../../base/art/mascot.ts";
import { shake } from "../../../base/art/motion.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Send } from "../../../base/bridge/bridge.ts";
import type { Land, MapView, StageMark } from "../../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { button, spoken } from "../../../base/widgets/widgets.ts";
import { hasLand } from "../scenery.ts";
import { words } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";
import { stageCard } from "./card.ts";
import { starTotal } from "./home.ts";
import { Trail } from "./trail.ts";
import "./map.css";
import "./trail.css";

/** Every land's trail in one scroll, and the card of the stage that is chosen. */
export class StageMap {
    private readonly trails: Trail[] = [];
    private readonly scroll = create("div", "scroll");
    private readonly sheet = create("div", "screen dim sheet");
    private readonly loading = phrase("boardLoading", "idea");
    private readonly lock = spoken(create("p", "pill lock"));
    private readonly workshop = button("🛠️", "workshop", "plain captioned", () => this.send({ go: "workshop" }));
    private readonly workshopLock = this.workshop.appendChild(picture("🔒"));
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
            const trail = new Trail(land, BRIEFS.slice(first, last), (stage) => this.choose(stage));
            const watch: IntersectionObserverCallback = (entries) => entries.pop()?.isIntersecting && onNear(land);
            new IntersectionObserver(watch, { root: this.scroll, rootMargin: "50%" }).observe(trail.root);
            this.trails.push(trail);
            this.scroll.append(trail.root);
        }
        const bar = create("header", "", create("h2", "", phrase("journey")), starTotal("stars", "stars"));
        bar.append(this.workshop);
        this.root = create("section", "screen", bar, this.scroll, this.sheet);
        Object.assign(this.root, { id: "map", hidden: true }).dataset.on = "map";
        this.sheet.addEventListener("click", ({ target }) => target === this.sheet && send({ action: "back" }));
    }

    /** `stages` is `undefined` while the map is not on screen. */
    update(stages: MapView | undefined): void {
        const isOpening = stages !== undefined && !this.isShown;
        this.isShown = stages !== undefined;
        if (!stages || stages.chosen) this.lock.remove();
        if (!stages) {
            this.drawSheet(null, undefined, chosenLook());
            return;
        }
        show(this.workshopLock, !stages.hasWorkshop);
        this.drawTrails(stages.marks, stages.leftOff, chosenLook());
        if (isOpening) this.stop(stages.chosen ?? stages.leftOff).scrollIntoView({ block: "center" });
        this.drawSheet(stages.chosen, stages.marks[(stages.chosen ?? 0) - 1], chosenLook());
        this.addScenery();
    }

    addScenery(): void {
        const chosen = BRIEFS[Number(this.sheet.dataset.chosen) - 1];
        show(this.loading, chosen !== undefined && !hasLand(chosen.land));
        for (const trail of this.trails) {
            if (!trail.hasScenery && hasLand(trail.land)) trail.addScenery();
        }
    }

    private stop(stage: number): HTMLButtonElement {
        return find(`[data-stage="${stage}"]`, this.scroll);
    }

    /** A locked stage rattles, and names the one that opens it. */
    private choose(stage: number): void {
        const stop = this.stop(stage);
        if (stop.disabled) {
            stop.after(this.lock);
            this.lock.replaceChildren(picture("🔒"), words("opensAfter", stage - 1));
            shake(stop);
        }
        this.send({ stage });
    }

    private readonly drawTrails = onNewValue((marks: StageMark[], here: number, _look: Look) => {
        for (const trail of this.trails) trail.draw(marks, here);
        this.stop(here).append(this.mascot.root);
        this.lock.remove();
    });

    private readonly drawSheet = onNewValue((chosen: number | null, mark: StageMark | undefined, _look: Look) => {
        show(this.sheet, chosen !== null);
        this.sheet.dataset.chosen = String(chosen ?? "");
        const card = chosen && mark && stageCard(briefOf(chosen), mark, this.loading, this.send);
        this.sheet.replaceChildren(...(card ? [card] : []));
    });
}
