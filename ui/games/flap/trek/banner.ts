import { isMotionReduced } from "../../../base/art/motion.ts";
import type { TrekTwists } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import { INK, pointAt, type Shot } from "./course.ts";
import { ICONS, kindsOf } from "./twists.ts";

/** How far past the gate the words stay, and how far the course goes while they fade. */
const [LINGER, FADE] = [0.22, 0.07];

export function titleOf(twists: TrekTwists): string {
    return kindsOf(twists)
        .map((kind) => say(`trek-${kind}`))
        .join(" + ");
}

/**
 * Names the coming twists, in the clear sky before their first pipe. It is on the stage so that it never covers the
 * bird. Two twists have both been explained before, and get no hint.
 */
export function drawBanner({ stage, frame, flight, trek }: Shot): void {
    const isComing = trek.approach > 0;
    const { twists, gate } = isComing ? trek.next : trek.stretch;
    const shown = Math.min(1, isComing ? 8 * trek.approach : (gate + LINGER - flight.bird.x) / FADE);
    if (shown <= 0 || flight.bird.hasCrashed) return;

    const kinds = kindsOf(twists);
    // A wide screen is a low one, with room to spare at the sides.
    const unit = frame.unit * (frame.width > frame.height ? 1.25 : 1);
    const dropped = isMotionReduced() ? 0 : -0.04 * (1 - shown) ** 2;
    const [x, y] = pointAt(frame, flight.width / 2, 0.12 + dropped);
    for (const [at, kind] of kinds.entries()) {
        const across = (at - (kinds.length - 1) / 2) * 0.11 * unit;
        stage.emoji(ICONS[kind], x + across, y, 0.09 * unit, { outline: "#fff", isUpright: true, opacity: shown });
    }
    const isPair = kinds.length > 1;
    stage.label(titleOf(twists), x, y + 0.085 * unit, (isPair ? 0.06 : 0.075) * unit, ["#fff", INK], shown);
    const hint = say(`trek-${kinds[0]}-hint`, String(trek.starPoints));
    if (!isPair) stage.label(hint, x, y + 0.155 * unit, 0.043 * unit, ["#ffe98a", INK], shown);
}
