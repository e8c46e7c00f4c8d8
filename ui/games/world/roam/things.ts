import type { Animal, Item, ShotView, Stamp } from "../../../base/bridge/types.ts";
import { type Brush, INK, noise, type Place, radians } from "../brush.ts";
import { ANIMALS, emojiOf, MOTIFS } from "../emoji.ts";

/** A new item hops into place for this many seconds. */
const LANDING = 0.35;

/** Stamps lie flat, faint and askew, so that nobody takes one for something to pick up. */
export function drawStamp(brush: Brush, at: Place, stamp: Stamp, mat?: string): void {
    const drawing = { angle: noise(at) - 0.5 };
    brush.faded(0.8, () => {
        if (mat) brush.scenery(mat, at.x, at.y, 1.15, drawing);
        brush.emoji(MOTIFS[stamp.motif], at.x, at.y, mat ? 0.62 : 0.75, drawing);
    });
}

/** It floats in a bubble, whose rim says whether it is a weapon, food or clothing. */
export function drawItem(brush: Brush, at: Place, item: Item, age: number): void {
    const landed = Math.min(1, Math.max(0, age) / LANDING);
    const lift = 0.55 + 0.06 * Math.sin(brush.time * 3.5 + at.x) + 2.4 * landed * (1 - landed);
    const isWeapon = "weapon" in item.thing;
    const [colour, radius] = isWeapon ? ["#ffb61c", 0.6] : "food" in item.thing ? ["#ff6b84", 0.5] : ["#9a6bff", 0.5];
    const scale = 0.3 + 0.7 * landed;
    brush.shadow(at.x, at.y + 0.12, 0.36);
    brush.oval(brush.isHighContrast ? "#000" : "#ffffffe0", at.x, at.y - lift, radius * scale);
    brush.ring(colour, 0.09, at.x, at.y - lift, radius * scale);
    brush.emoji(emojiOf(item.thing), at.x, at.y - lift, radius * 1.45, { scale, isUpright: true });
}

export function drawAnimal(brush: Brush, at: Place, animal: Animal, id: number): void {
    const [rate, height] = { resting: [2, 0.015], strolling: [7, 0.07], fleeing: [14, 0.24], winded: [16, 0.03] }[
        animal.gait
    ];
    const beat = Math.sin(brush.time * (rate ?? 0) + id);
    const facing = Math.cos(radians(animal.heading)) < 0 ? -1 : 1;
    const size = animal.species === "pig" ? 1.2 : 0.92;
    const y = at.y - 0.38 - Math.abs(beat) * (height ?? 0);
    brush.shadow(at.x, at.y, size * 0.4);
    brush.sticker(ANIMALS[animal.species], at.x, y, size, { facing, angle: beat * (height ?? 0) * 0.8 });
    if (animal.gait === "winded") brush.emoji("💦", at.x + facing * 0.3, y - 0.6, 0.42, { facing });
}

export function drawShot(brush: Brush, at: Place, shot: ShotView, waist: number): void {
    const [angle, y] = [radians(shot.direction), at.y - waist];
    brush.shadow(at.x, at.y, 0.16);
    if (shot.weapon === "pistol") {
        brush.sticker("💧", at.x, y, 0.5, { angle, outline: "#fff" });
        return;
    }

    // No emoji is an arrow by itself.
    const line = (colour: string, width: number, ...points: [along: number, aside: number][]): void => {
        brush.pen.beginPath();
        for (const [along, aside] of points) {
            const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
            brush.pen.lineTo(brush.x(at.x + along * dx - aside * dy), brush.y(y + along * dy + aside * dx));
        }
        brush.stroke(colour, width);
    };
    line("#ffffff66", 0.1, [-1.3, 0], [-0.5, 0]);
    line(INK, 0.13, [-0.55, 0], [0.25, 0]);
    line("#ffb02e", 0.07, [-0.55, 0], [0.25, 0]);
    line("#fff", 0.09, [0.1, -0.12], [0.28, 0], [0.1, 0.12]);
    line("#f8312f", 0.09, [-0.62, -0.11], [-0.48, 0], [-0.62, 0.11]);
}
