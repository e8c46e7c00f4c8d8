import { bitmap } from "../../../base/art/canvas.ts";
import { type Drawing, drawSprite, type Sprite, spriteOf } from "../../../base/art/sprites.ts";
import { boxAt } from "./box.ts";
import { Shapes } from "./shapes.ts";
import type { Surface } from "./surface.ts";
import type { Turns } from "./turns.ts";

export const INK = "#2b2150";
export const SHADE = "#0d2b2630";

/** Shapes and emoji that are painted once for each of a few variants, and then copied as one. Keep it in a constant. */
export interface Decal<Variant> {
    /** From its middle to its edges. */
    reach(variant: Variant): [across: number, down: number];
    /** With its middle at 0, 0. */
    paint(brush: Brush, variant: Variant): void;
}

const SHADOW: Decal<number> = {
    reach: (radius) => [radius, radius * 0.4],
    paint: (brush, radius) => brush.oval(SHADE, 0, 0, radius, radius * 0.4),
};
const PLAIN: Drawing = {};

/** Draws emoji, words and decals as well as shapes. */
export class Brush extends Shapes {
    isNight = false;
    isHighContrast = false;
    /** The room's clock, in seconds. All animation follows it, so a pause freezes everything. */
    time = 0;
    private readonly decals = new Map<object, Map<unknown, Sprite>>();

    constructor(
        private readonly surface: Surface,
        private readonly turns?: Turns,
    ) {
        super(surface.pen);
    }

    forgetDecals(): void {
        this.decals.clear();
    }

    emoji(emoji: string, x: number, y: number, size: number, drawing = PLAIN, outline = drawing.outline): void {
        const { surface } = this;
        this.copy(surface.sprites.emoji(surface.look(), emoji, size * this.unit, drawing, outline), x, y, drawing);
    }

    /** With an outline, for all that a player can meet. It is what tells them from the scenery. */
    sticker(emoji: string, x: number, y: number, size: number, drawing = PLAIN): void {
        this.emoji(emoji, x, y, size, drawing, drawing.outline ?? (this.isHighContrast ? "#fff" : INK));
    }

    /** Dimmed at night. */
    scenery(emoji: string, x: number, y: number, size: number, drawing = PLAIN): void {
        const isDim = this.isNight && !this.isHighContrast;
        this.emoji(emoji, x, y, size, isDim ? { wash: "#16245c8c", ...drawing } : drawing);
    }

    label(text: string, x: number, y: number, size: number, colour = "#fff"): void {
        this.copy(this.surface.words(text, size * this.unit, colour, INK), x, y, PLAIN);
    }

    decal<Variant>(decal: Decal<Variant>, variant: Variant, x: number, y: number, drawing = PLAIN): void {
        let sprite = this.decals.get(decal)?.get(variant);
        if (!sprite) {
            const [across = 0, down = 0] = decal.reach(variant).map((tiles) => Math.ceil(tiles * this.unit) + 1);
            const paint = (pen: CanvasRenderingContext2D): void =>
                this.divert(pen, { x: across, y: down }, boxAt(0, 0, 2 * across, 2 * down), () =>
                    decal.paint(this, variant),
                );
            sprite = spriteOf(bitmap(2 * across, 2 * down, paint));
            this.decals.set(decal, (this.decals.get(decal) ?? new Map()).set(variant, sprite));
        }
        this.copy(sprite, x, y, drawing);
    }

    shadow(x: number, y: number, radius: number): void {
        this.decal(SHADOW, radius, x, y);
    }

    private copy(sprite: Sprite, x: number, y: number, drawing: Drawing): void {
        this.mark(x, y, sprite.reach * (drawing.scale ?? 1));
        if (this.turns && this.pen === this.surface.pen)
            this.turns.draw(this.pen, sprite, this.x(x), this.y(y), drawing);
        else drawSprite(this.pen, sprite, this.x(x), this.y(y), drawing);
    }
}
