import { diorama, type Piece } from "../../../base/art/diorama.ts";
import type { Look } from "../../../base/art/look.ts";
import { LAND_LENGTH } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { counter } from "../../../base/widgets/counters.ts";
import { aimPictures, title } from "./asks.ts";
import { BRIEFS, briefOf } from "./briefs.ts";

/** Where each land's boss stands around the mascot. */
const PLACES = [
    [-82, 74, 28],
    [-76, 38, 30],
    [-44, 14, 27],
    [44, 14, 28],
    [76, 38, 30],
    [82, 74, 29],
] as const;

/** The stars of all stages, out of how many there are. */
export function starTotal(className: string, name: Phrase): HTMLElement {
    const label = create("span", "", create("i", "star lit"), phrase(name));
    return create("p", className, label, create("span", "total", counter("stageStars"), `/${3 * BRIEFS.length}`));
}

/** The bosses around the mascot, and a sign that names the stage which ▶️ starts. */
export class Home {
    readonly hero = bosses();
    readonly sign = create("p", "pill stage-title sign");
    readonly stars = starTotal("pill star-total", "stars");

    readonly update = onChange((due: number, look: Look) => {
        const brief = briefOf(due);
        this.sign.replaceChildren(...aimPictures(brief.aim, look).slice(0, 1), ...title(due));
    });
}

function bosses(): HTMLElement {
    const emoji = BRIEFS.filter(({ number }) => number % LAND_LENGTH === 0).flatMap(({ aim }) => aim.emoji);
    const pieces = PLACES.map(([x, y, size], index): Piece => [emoji[index] ?? "", x, y, size, "badge high"]);
    return diorama(pieces, true);
}
