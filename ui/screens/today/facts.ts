import { picture } from "../../base/art/pictures.ts";
import type { DailyView } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { formatNumber, phrase, say } from "../../base/text/text.ts";
import { twistText } from "../../base/text/twists.ts";

/** What there is to say of the chosen daily: what it is until it has been played, and then how that went. */
export function facts({ best, slowBest, twist, place }: DailyView): Node[] {
    if (best === null) return [twist ? create("p", "twist", twistText(twist)) : phrase("dailyNote")];
    const line: Node[] = [];
    if (best > 0 || slowBest === null) line.push(score("🏆", "best", best));
    if (slowBest !== null) line.push(score("🐢", "slowBest", slowBest));
    if (place) line.push(create("p", "", say("yourPlace", formatNumber(place.rank), formatNumber(place.total))));
    return line;
}

/** It is in full, so that one which is just short of a medal does not read the same as that medal's. */
function score(emoji: string, name: "best" | "slowBest", value: number): HTMLElement {
    const element = create("p", "", picture(emoji), phrase(name, "unseen"), formatNumber(value, Infinity));
    Object.assign(element.dataset, { figure: name, value });
    return element;
}
