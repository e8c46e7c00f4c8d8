import { BUNDLED } from "../base/art/look.ts";
import { picture } from "../base/art/pictures.ts";
import { Surface } from "../base/art/surface.ts";
import type { WorldTally } from "../base/bridge/types.ts";
import { create } from "../base/dom.ts";
import { formatNumber, type Phrase, phrase } from "../base/text/text.ts";
import { Brush } from "./brush.ts";
import { type Costume, Puppet } from "./puppet.ts";

const HERO: Costume = {
    driver: "human",
    face: "cool",
    outfit: ["crown", null, null, "boots"],
    weapon: "bow",
    isAsleep: false,
};
const RIVAL: Costume = { ...HERO, driver: "bot", outfit: ["topHat", "coat", null, null], weapon: "hammer" };

/** Two figures who square up on either side of ▶️. */
export function duellists(): HTMLElement {
    const surface = new Surface(
        () => {
            const brush = new Brush(surface);
            brush.look({ x: 0, y: -0.85 }, surface.canvas.width / 5.9);
            brush.oval("#8a5a3c", 0, 0.48, 2.75, 0.66);
            brush.oval("#5fb455", 0, 0.3, 2.93, 0.62);
            brush.oval("#a3dc6c", 0, 0.22, 2.93, 0.6);
            new Puppet(0, 0.6).draw(brush, { x: -2.15, y: 0.25 }, HERO, 208, false);
            new Puppet(1, 0.6).draw(brush, { x: 2.15, y: 0.25 }, RIVAL, 156, false);
            brush.sticker("🐇", -0.9, 0.25, 0.8);
            brush.sticker("🍉", 0.9, 0.35, 0.55, { outline: "#fff" });
        },
        () => BUNDLED,
    );
    return create("div", "duellists", surface.canvas);
}

function figures(...rows: [string, Phrase, number][]): Node[] {
    return rows.map(([emoji, name, count]) => {
        const row = create("span", "figure", picture(emoji), phrase(name), create("b", "", formatNumber(count, 9999)));
        Object.assign(row.dataset, { count: name, value: count });
        return row;
    });
}

/** World's part of the result card. */
export function summary({ knockOuts, hunts, falls }: WorldTally): Node[] {
    return [
        create(
            "div",
            "summary",
            ...figures(["💫", "knockOuts", knockOuts], ["🐇", "hunts", hunts], ["😵", "falls", falls]),
        ),
    ];
}
