import { picture } from "../../../base/art/pictures.ts";
import type { HomeView, TrekScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { formatNumber, type Phrase, phrase } from "../../../base/text/text.ts";
import { ICONS, type Kind, kindsOf } from "./twists.ts";

/** A longer route shows only its end. */
const MOST_STOPS = 6;

function stop(kinds: Kind[], className: string): HTMLElement {
    return create(
        "span",
        `stop ${className}`,
        ...kinds.flatMap((kind) => [picture(ICONS[kind]), phrase(`trek-${kind}`, "unseen")]),
    );
}

function figure(name: Phrase, value: number): HTMLElement {
    const element = create("span", "", phrase(name), create("b", "", formatNumber(value)));
    Object.assign(element.dataset, { figure: name, value });
    return element;
}

/** Trek's part of the result card: the stretches that the run got through, the one that ended it, and the next. */
export function routeCard({ route, course, pipesPassed, stars, spareShields }: TrekScene): HTMLElement {
    const { stretch, next } = course;
    const stops = route
        .slice(-MOST_STOPS)
        .map((twists, at, shown) => stop(kindsOf(twists), at + 1 < shown.length ? "done" : "last"));
    stops[stops.length - 1]?.style.setProperty("--flown", `${(100 * stretch.pipesPassed) / stretch.pipes}%`);
    const ahead = stop(kindsOf(next.twists), "unmet");
    ahead.prepend(phrase("trekNext", "unseen"));
    const figures = [
        figure("trekStretch", stretch.number),
        figure("trekPipes", pipesPassed),
        figure("trekStars", stars),
        ...(spareShields > 0 ? [figure("trekShields", spareShields)] : []),
    ];
    return create(
        "div",
        "trek-result",
        create("p", route.length > MOST_STOPS ? "route long" : "route", ...stops, ahead),
        create("p", "totals", ...figures),
    );
}

/** For the home: every twist, in grey until the player has met it. Nothing before the first. */
export function twistsMet(counts: HomeView["counts"]): HTMLElement[] {
    const twists = (Object.keys(ICONS) as Kind[]).filter((kind) => kind !== "calm");
    if (!twists.some((twist) => counts[twist])) return [];
    const stops = twists.map((twist) =>
        counts[twist] ? stop([twist], "met") : create("span", "stop unmet", picture(ICONS[twist])),
    );
    return [phrase("trekTwists", "unseen"), ...stops];
}
