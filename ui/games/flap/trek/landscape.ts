import { isHighContrast } from "../../../base/art/motion.ts";
import type { Frame } from "../frame.ts";
import type { Stage } from "../stage/stage.ts";
import { Strips } from "../strips.ts";
import { byNight } from "./colours.ts";
import type { Place } from "./places/place.ts";
import { skyOf } from "./places/sky.ts";

/**
 * A place that fades in gains a part with each step of this much opacity, while it is still too faint to see. Painting
 * them all for one frame would make that frame late.
 */
const FADE_STEP = 0.025;

/** One frame of a place, by day or by night. */
export class Landscape {
    private readonly strips: Strips;

    constructor(
        private readonly stage: Stage,
        private readonly frame: Frame,
        distance: number,
        private readonly isNight: boolean,
        private readonly place: Place,
        private readonly opacity: number,
    ) {
        const isMoonlit = isNight && !isHighContrast();
        this.strips = new Strips(stage, frame, distance, (colour) => (isMoonlit ? byNight(colour) : colour), opacity);
    }

    drawBehind(): void {
        if (isHighContrast()) return;
        const { place, opacity } = this;
        this.stage.put(place, () => skyOf(place, this.frame, this.isNight), 0, 0, { opacity });
        this.strips.drawBehind(place.layers.slice(0, opacity / FADE_STEP));
    }

    drawGround(): void {
        const { layers, ground, soil } = this.place;
        if (this.opacity / FADE_STEP < layers.length + 1) return;
        this.strips.drawGround(ground, soil, isHighContrast() ? "#fff" : undefined);
    }
}
