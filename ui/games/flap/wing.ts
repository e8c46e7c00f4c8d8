import { WINGS, type Wing } from "../../base/wardrobe/birds.ts";
import type { Posture } from "./posture.ts";
import type { Picture } from "./stage/cutout.ts";
import type { Stage } from "./stage/stage.ts";
import type { Flier } from "./trail.ts";

/** With a `side` of -1 it is the other wing of a pair. `breadth` moves its hinge out from the bird's middle. */
export function drawWing(
    stage: Stage,
    wing: Wing,
    flier: Omit<Flier, "flown">,
    { angle, lift }: Posture,
    side = 1,
    breadth = 1,
): void {
    const unit = flier.radius / 10;
    const picture = (): Picture => ({
        box: [-20 * unit, -10 * unit, 24 * unit, 18 * unit],
        paint(pen) {
            const outline = new Path2D(WINGS[wing.shape]);
            pen.scale(unit, unit);
            Object.assign(pen, { fillStyle: wing.fill, strokeStyle: wing.edge, lineWidth: 1.2, lineJoin: "round" });
            pen.fill(outline);
            pen.stroke(outline);
        },
    });
    const [across, down] = [side * breadth * wing.at[0] * unit, wing.at[1] * unit];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // Raised as far as a side wing, a pair would vanish behind the body.
    const pose = { angle: angle + side * (wing.isPair ? 0.55 * lift : lift), mirror: side };
    stage.put(wing, picture, flier.x + across * cos - down * sin, flier.y + across * sin + down * cos, pose);
}
