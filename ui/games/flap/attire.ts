import pictures from "virtual:art/base/wardrobe";
import { BUNDLED } from "../../base/art/look.ts";
import { preparePictures } from "../../base/art/tracing.ts";
import { BIRDS } from "../../base/wardrobe/birds.ts";
import { lookUp } from "../../base/wardrobe/svg.ts";
import { TRAILS } from "../../base/wardrobe/trails.ts";
import type { Posture } from "./posture.ts";
import type { Stage } from "./stage/stage.ts";
import { type Flier, TrailPainter } from "./trail.ts";
import { drawWing } from "./wing.ts";

/** A bird may be as dark as the night or as blue as the day. */
const OUTLINE = "#fff";
/** The other looks fill more of their squares. */
const BROADER = 1.3;

export async function load(): Promise<typeof Attire> {
    const emoji = Object.values(BIRDS).map((bird) => bird.emoji);
    await preparePictures(Object.fromEntries(emoji.map((one) => [one, pictures[one] ?? ""])));
    return Attire;
}

/** Draws the wardrobe's birds and trails. Each method returns whether it knew the item, and so drew it. */
export class Attire {
    private readonly trail = new TrailPainter();

    constructor(private readonly stage: Stage) {}

    drawTrail(id: string | undefined, flier: Flier, opacity: number): boolean {
        const trail = lookUp(TRAILS, id);
        if (trail) this.trail.draw(this.stage, trail, flier, opacity);
        return trail !== undefined;
    }

    /** `size` is the picture's side, in device pixels. */
    drawBird(id: string | undefined, flier: Flier, size: number, posture: Posture): boolean {
        const bird = lookUp(BIRDS, id);
        if (!bird) return false;
        const { stage } = this;
        const { emoji, wing } = bird;
        const look = stage.look();
        if (wing?.isPair && look.name !== "ascii")
            for (const side of [1, -1]) drawWing(stage, wing, flier, posture, side, look === BUNDLED ? 1 : BROADER);
        stage.emoji(emoji, flier.x, flier.y, size, { angle: posture.angle, outline: OUTLINE });
        // Another look's bird has its side somewhere else.
        if (wing && !wing.isPair && look === BUNDLED) drawWing(stage, wing, flier, posture);
        return true;
    }
}
