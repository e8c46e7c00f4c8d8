import { isMotionReduced } from "../../base/art/motion.ts";
import { find } from "../../base/dom.ts";

/** Reddens the edges. One glow runs its course before the next, so they can never flash. */
export function sting(): void {
    const glow = find("#sting");
    if (glow.getAnimations().length === 0) glow.animate({ opacity: [isMotionReduced() ? 0.4 : 1, 0] }, 550);
}
