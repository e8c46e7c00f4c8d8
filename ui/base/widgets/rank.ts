import { latePicture } from "../art/pictures.ts";
import type { RankView } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { phrase } from "../text/text.ts";
import { counter } from "./counters.ts";
import { meter } from "./meter.ts";

/** The player's rank, the way to the next, and their stars. Have `Counters` redraw once it is on the page. */
export function rankLine({ stars, rankAt, nextRankAt }: RankView, starsBefore = stars): HTMLElement {
    const share = (count: number): number =>
        nextRankAt === null ? 1 : Math.max(0, count - rankAt) / (nextRankAt - rankAt);
    return create(
        "p",
        "rank-line",
        phrase("rank"),
        counter("rank"),
        meter(share(stars), share(starsBefore)),
        latePicture("⭐"),
        phrase("stars", "unseen"),
        counter("stars"),
    );
}
