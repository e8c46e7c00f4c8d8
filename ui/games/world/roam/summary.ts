import { picture } from "../../../base/art/pictures.ts";
import type { RoamTally } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { formatNumber, type Phrase, phrase } from "../../../base/text/text.ts";

function figure(emoji: string, name: Phrase, count: number): HTMLElement {
    const row = create("span", "figure", picture(emoji), phrase(name), create("b", "", formatNumber(count, 9999)));
    Object.assign(row.dataset, { count: name, value: count });
    return row;
}

/** Roam's part of the result card. */
export function summary({ knockOuts, hunts, falls }: RoamTally): HTMLElement {
    const rows = [figure("💫", "knockOuts", knockOuts), figure("🐇", "hunts", hunts), figure("😵", "falls", falls)];
    return create("div", "summary", ...rows);
}
