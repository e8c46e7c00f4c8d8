import { setPicture } from "../art/pictures.ts";
import type { Opponent, Rival } from "../bridge/types.ts";
import { find } from "../dom.ts";
import { formatNumber, type Phrase, setPhrase } from "../text/text.ts";

/** The robot and the ghost are escaped, since their pictures are not in the first download. */
const OPPONENTS: Record<Opponent["kind"], { emoji: string; name: Phrase; loss: Phrase }> = {
    friend: { emoji: "💌", name: "friend", loss: "lostToRival" },
    ghost: { emoji: "\u{1f47b}", name: "ghostName", loss: "lostToGhost" },
    entry: { emoji: "🏆", name: "placeName", loss: "lostToEntry" },
    robot: { emoji: "\u{1f916}", name: "robot", loss: "lostToRobot" },
};

/** Fills in a pill that has a picture, a name and a number. */
export function showRival(pill: HTMLElement, { who, score, isSlow }: Rival, longestExact?: number): void {
    const { emoji, name } = OPPONENTS[who.kind];
    pill.dataset.value = String(score);
    setPicture(find("img", pill), isSlow ? "🐢" : emoji);
    setPhrase(find("span", pill), name, who.kind === "entry" ? formatNumber(who.detail, 9999) : "");
    find("b", pill).textContent = formatNumber(score, longestExact);
}

/** The heading of a result that this rival has won. */
export function lossTo({ who }: Rival): Phrase {
    return OPPONENTS[who.kind].loss;
}
