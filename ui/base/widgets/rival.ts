import { setPicture } from "../art/pictures.ts";
import type { Rival } from "../bridge/types.ts";
import { find } from "../dom.ts";
import { formatNumber, setPhrase } from "../text/text.ts";

/** Fills in a pill that has a picture, a name and a number. */
export function showRival(pill: HTMLElement, { isGhost, rank, score, isSlow }: Rival): void {
    pill.dataset.value = String(score);
    setPicture(find("img", pill), isSlow ? "🐢" : isGhost ? "👻" : rank ? "🏆" : "💌");
    setPhrase(find("span", pill), isGhost ? "ghostName" : rank ? "placeName" : "friend", formatNumber(rank ?? 0, 9999));
    find("b", pill).textContent = formatNumber(score);
}
