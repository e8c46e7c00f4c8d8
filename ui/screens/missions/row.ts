import { picture } from "../../base/art/pictures.ts";
import type { Language, MissionView } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { create } from "../../base/dom.ts";
import { phrase, say, translation } from "../../base/text/text.ts";
import { meter } from "../../base/widgets/meter.ts";
import { FEAT_EMOJI } from "./emoji.ts";
import { sentence } from "./sentence.ts";

/** Where a mission can be done. */
export function placeOf(games: Games, { feat, game, mode, isTogether }: MissionView): string {
    if (!game) return say(feat === "dailies" ? "dailyShort" : "anyGame");
    if (!mode) return say(game);
    if (mode === "made") return say("workshop");
    const name = say(modeOf(games, { game, mode }).name);
    return isTogether ? `${name} · ${say("together")}` : `${say(game)} · ${name}`;
}

/** A star, after a count such as "+2". */
export function starCount(count: string): HTMLElement {
    return create("span", "star-count", phrase("stars", "unseen"), count, picture("⭐"));
}

/** Makes `row` show a mission. The result and the missions' screen each lay it out in their own way. */
export function fillRow<E extends HTMLElement>(row: E, mission: MissionView, place: string, language: Language): E {
    const { id, feat, before, value, target, stars } = mission;
    const isFinished = value >= target;
    row.classList.add("mission");
    row.classList.toggle("finished", isFinished);
    Object.assign(row.dataset, { mission: id, value, target });
    row.append(
        meter(value / target, before / target),
        picture(mission.isTogether ? "🙌" : FEAT_EMOJI[feat]),
        create(
            "span",
            "words",
            create("span", "", sentence(mission, language, translation(language).missions)),
            " ",
            create("small", "", place),
        ),
        isFinished ? phrase("missionFinished", "so-far") : create("span", "so-far", `${value}/${target}`),
        starCount(`+${stars}`),
    );
    return row;
}
