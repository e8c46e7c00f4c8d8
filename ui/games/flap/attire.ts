import pictures from "virtual:art/base/wardrobe";
import { BUNDLED } from "../../base/art/look.ts";
import { preparePictures, type Surface } from "../../base/art/surface.ts";
import { BIRDS, WINGS, type Wing } from "../../base/wardrobe/birds.ts";
import { lookUp } from "../../base/wardrobe/svg.ts";
import { TRAILS } from "../../base/wardrobe/trails.ts";
import { type Flier, TrailPainter } from "./trail.ts";

/** A bird may be as dark as the night or as blue as the day. */
const OUTLINE = "#fff";
/** The other looks fill more of their squares. */
const BROADER = 1.3;

export interface Posture {
    /** The picture's side, in device pixels. */
    size: number;
    angle: number;
    /** How far the wings are raised, in radians. */
    lift: number;
}

export async function load(): Promise<typeof Attire> {
    const emoji = Object.values(BIRDS).map((bird) => bird.emoji);
    await preparePictures(Object.fromEntries(emoji.map((one) => [one, pictures[one] ?? ""])));
    return Attire;
}

/** Draws the wardrobe's birds and trails. Each method returns whether it knew the item, and so drew it. */
export class Attire {
    private readonly trail = new TrailPainter();

    constructor(private readonly surface: Surface) {}

    drawTrail(id: string | undefined, flier: Flier, opacity: number): boolean {
        const trail = lookUp(TRAILS, id);
        if (trail) this.trail.draw(this.surface.pen, trail, flier, opacity);
        return trail !== undefined;
    }

    drawBird(id: string | undefined, flier: Flier, posture: Posture): boolean {
        const bird = lookUp(BIRDS, id);
        if (!bird) return false;
        const { emoji, wing } = bird;
        const look = this.surface.look();
        if (wing?.isPair && look.name !== "ascii")
            for (const side of [1, -1]) this.drawWing(wing, side, flier, posture);
        this.surface.emoji(emoji, flier.x, flier.y, posture.size, { angle: posture.angle, outline: OUTLINE });
        // Another look's bird has its side somewhere else.
        if (wing && !wing.isPair && look === BUNDLED) this.drawWing(wing, 1, flier, posture);
        return true;
    }

    private drawWing(wing: Wing, side: number, { x, y, radius }: Flier, { angle, lift }: Posture): void {
        const { pen } = this.surface;
        const outline = new Path2D(WINGS[wing.shape]);
        pen.save();
        pen.translate(x, y);
        pen.rotate(angle);
        pen.scale((side * radius) / 10, radius / 10);
        pen.translate(wing.at[0] * (this.surface.look() === BUNDLED ? 1 : BROADER), wing.at[1]);
        // Raised as far as a side wing, a pair would vanish behind the body.
        pen.rotate(wing.isPair ? 0.55 * lift : lift);
        Object.assign(pen, { fillStyle: wing.fill, strokeStyle: wing.edge, lineWidth: 1.2, lineJoin: "round" });
        pen.fill(outline);
        pen.stroke(outline);
        pen.restore();
    }
}
