import { isHighContrast } from "../../../base/art/motion.ts";
import type { Frame } from "../frame.ts";
import { Strips } from "../strips.ts";
import { byNight } from "./colours.ts";
import type { Place } from "./places/place.ts";
import { paintSky } from "./places/sky.ts";

/**
 * A place that fades in gains a part with each step of this much opacity, while it is still too faint to see. Painting
 * them all for one frame would make that frame late.
 */
const FADE_STEP = 0.025;

/** One place, by day or by night, at one size. It keeps what it has painted. */
export class Landscape {
    private readonly strips: Strips;
    private readonly soil: string;
    private sky: HTMLCanvasElement | undefined;

    constructor(
        private readonly pen: CanvasRenderingContext2D,
        private readonly place: Place,
        private readonly isNight: boolean,
    ) {
        const tint = (colour: string): string => (isNight ? byNight(colour) : colour);
        this.strips = new Strips(pen, tint);
        this.soil = tint(place.soil);
    }

    drawBehind(frame: Frame, distance: number): void {
        if (isHighContrast()) return;
        this.sky ??= paintSky(this.place, frame, this.isNight);
        this.pen.drawImage(this.sky, 0, 0);
        for (const layer of this.place.layers.slice(0, this.pen.globalAlpha / FADE_STEP))
            this.strips.draw(layer, frame, distance);
    }

    drawGround(frame: Frame, distance: number): void {
        if (this.pen.globalAlpha / FADE_STEP < this.place.layers.length + 1) return;
        this.strips.drawGround(this.place.ground, this.soil, frame, distance);
        if (!isHighContrast()) return;
        this.pen.fillStyle = "#fff";
        this.pen.fillRect(0, frame.ground, frame.width, Math.ceil(0.006 * frame.unit));
    }
}
