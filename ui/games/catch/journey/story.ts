import { picture } from "../../../base/art/pictures.ts";
import type { JourneyScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { starRow, title, words } from "./asks.ts";
import { StarMeter } from "./meter.ts";

/** The stars at the head of any stage's result. */
export class WonStars {
    readonly root = create("div", "won-stars");

    award(stars: number): void {
        this.root.replaceChildren(...(stars > 0 ? [landing(stars)] : []));
        this.root.dataset.stars = String(stars);
    }

    /** It lands after the last star. */
    addMedal(): void {
        this.root.append(create("span", "top-medal", picture("🏅")));
    }
}

/** Which stage it was, and how near the next star was. */
export function storyOf(scene: JourneyScene): Node[] {
    const { stage, stars, meter, aim } = scene;
    return [
        create("p", "stage-title", ...title(stage)),
        create("div", "asks", StarMeter.of({ ...meter, stars }, aim).root, ...shortfall(scene)),
    ];
}

export function reasonOf({ ending, aim, stars }: JourneyScene): Phrase {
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
