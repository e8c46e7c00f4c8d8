import type { TrekCourse, TrekStretch, TrekTwists } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import { INK, type Shot } from "./shot.ts";
import { ICONS, kindsOf } from "./twists.ts";

/** How far past the gate the words stay, and how far the course goes while they fade. */
const [LINGER, FADE] = [0.22, 0.07];

export interface Banner {
    /** One for each side of the title. */
    icons: [string, string];
    title: string;
    hint?: string;
}

export function titleOf(twists: TrekTwists): string {
    return kindsOf(twists)
        .map((kind) => say(`trek-${kind}`))
        .join(" + ");
}

/** Two twists have both been explained before, and get no hint. */
export function bannerOf({ twists }: TrekStretch, { starPoints }: TrekCourse): Banner {
    const [lead, second] = kindsOf(twists);
    const hint = second ? undefined : say(`trek-${lead}-hint`, String(starPoints));
    return { icons: [ICONS[lead], ICONS[second ?? lead]], title: titleOf(twists), hint };
}

/** The stretch to name in the clear sky before its first pipe, and how plainly, from 0 to 1. */
export function announced({ stretch, next, approach, front }: TrekCourse): [TrekStretch, number] {
    if (approach > 0) return [next, Math.min(1, 8 * approach)];
    return [stretch, Math.max(0, Math.min(1, (stretch.gate + LINGER - front) / FADE))];
}

/** Unless it is given a `top`, it lies on the ground, where it hides neither a bird nor a gap. */
export function drawBanner({ stage, frame }: Shot, banner: Banner, opacity: number, top = frame.ground): void {
    const [{ icons, title, hint }, { unit }] = [banner, frame];
    const [x, y] = [frame.width / 2, top + (hint ? 0.046 : 0.066) * unit];
    const width = stage.label(title, x, y, 0.058 * unit, ["#fff", INK], opacity);
    for (const [at, icon] of icons.entries()) {
        const across = (at - 0.5) * (width + 0.04 * unit);
        stage.emoji(icon, x + across, y, 0.064 * unit, { outline: "#fff", isUpright: true, opacity });
    }
    if (hint) stage.label(hint, x, y + 0.06 * unit, 0.042 * unit, ["#ffe98a", INK], opacity);
}
