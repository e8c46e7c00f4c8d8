import type { Animal, Item, ShotView } from "../../../base/bridge/types.ts";
import { ANIMALS, emojiOf } from "../emoji.ts";
import { type Place, pointing, radians } from "../geometry.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";

/** A new item hops into place for this many seconds. */
const LANDING = 0.35;
/** How fast an animal bobs, in radians a second, and how high. */
const GAITS: Record<Animal["gait"], [rate: number, height: number]> = {
    resting: [2, 0.015],
    strolling: [7, 0.07],
    fleeing: [14, 0.24],
    winded: [16, 0.03],
};

const bubble = (rim: string, radius: number): Decal<string> => ({
    reach: () => [radius + 0.05, radius + 0.05],
    paint(brush, emoji) {
        brush.oval(brush.isHighContrast ? "#000" : "#ffffffe0", 0, 0, radius);
        brush.ring(rim, 0.09, 0, 0, radius);
        brush.emoji(emoji, 0, 0, radius * 1.45, { isUpright: true });
    },
});
const [WEAPON, FOOD, GARMENT] = [bubble("#ffb61c", 0.6), bubble("#ff6b84", 0.5), bubble("#9a6bff", 0.5)];

/** It floats in a bubble, whose rim says whether it is a weapon, food or clothing. */
export function drawItem(brush: Brush, at: Place, { thing }: Item, age: number): void {
    const landed = Math.min(1, Math.max(0, age) / LANDING);
    const lift = 0.55 + 0.06 * Math.sin(brush.time * 3.5 + at.x) + 2.4 * landed * (1 - landed);
    const kind = "weapon" in thing ? WEAPON : "food" in thing ? FOOD : GARMENT;
    brush.shadow(at.x, at.y + 0.12, 0.36);
    brush.decal(kind, emojiOf(thing), at.x, at.y - lift, { scale: 1 - 0.7 * (1 - landed) });
}

export function drawAnimal(brush: Brush, at: Place, animal: Animal, id: number): void {
    const [rate, height] = GAITS[animal.gait];
    const beat = Math.sin(brush.time * rate + id);
    const facing = Math.cos(radians(animal.heading)) < 0 ? -1 : 1;
    const size = animal.species === "pig" ? 1.2 : 0.92;
    const y = at.y - 0.38 - Math.abs(beat) * height;
    brush.shadow(at.x, at.y, size * 0.4);
    brush.sticker(ANIMALS[animal.species], at.x, y, size, { facing, angle: beat * height * 0.8 });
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
    const point = pointing({ x: at.x, y }, angle);
    brush.line("#ffffff66", 0.1, point(-1.3, 0), point(-0.5, 0));
    brush.line(INK, 0.13, point(-0.55, 0), point(0.25, 0));
    brush.line("#ffb02e", 0.07, point(-0.55, 0), point(0.25, 0));
    brush.line("#fff", 0.09, point(0.1, -0.12), point(0.28, 0), point(0.1, 0.12));
    brush.line("#f8312f", 0.09, point(-0.62, -0.11), point(-0.48, 0), point(-0.62, 0.11));
}
