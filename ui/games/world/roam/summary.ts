import { picture } from "../../../base/art/pictures.ts";
import type { RoamTally } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { formatNumber, type Phrase, phrase } from "../../../base/text/text.ts";

function figures(...rows: [string, Phrase, number][]): Node[] {
    return rows.map(([emoji, name, count]) => {
        const row = create("span", "figure", picture(emoji), phrase(name), create("b", "", formatNumber(count, 9999)));
        Object.assign(row.dataset, { count: name, value: count });
        return row;
    });
}

/** Roam's part of the result card. */
export function summary({ knockOuts, hunts, falls }: RoamTally): Node[] {
    return [
        create(
            "div",
            "summary",
            ...figures(["💫", "knockOuts", knockOuts], ["🐇", "hunts", hunts], ["😵", "falls", falls]),
        ),
    ];
}
