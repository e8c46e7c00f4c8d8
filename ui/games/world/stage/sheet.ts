import { newPen } from "../../../base/art/canvas.ts";
import { type Drawing, drawSprite, type Sprite } from "../../../base/art/sprites.ts";

/** Angles are rounded to this, in radians. It moves the edge of a hand or a hat by about a pixel. */
const STEP = 0.05;
/** A pose goes on the sheet once it has been drawn this often, and only so many do in one frame. */
const SIGHTINGS = 3;
const MOST_AT_ONCE = 4;
/** In pixels. */
const LARGEST_SIDE = 2048;
const SHELF_STEP = 16;

/** A square sprite at one angle, facing one way. */
interface Pose {
    sprite: Sprite;
    drawing: { angle: number; facing: number };
    sightings: number;
    /** Its square on the sheet, and where that square's corner is from the point that the sprite is placed by. */
    cell?: { x: number; y: number; side: number; left: number; top: number };
}

/**
 * Keeps turned and mirrored sprites on one canvas, so that drawing one again is a straight copy. Walking repeats a few
 * hundred poses. When the sheet is full, it starts afresh.
 */
export class Sheet {
    private readonly pen = newPen();
    private side = 0;
    private readonly poses = new Map<Sprite, Map<number, Pose>>();
    private waiting: Pose[] = [];
    /** For each height, the next free place on the latest shelf of that height. */
    private readonly shelves = new Map<number, { x: number; y: number }>();
    private used = 0;

    /** Empties it, and gives it room for about this many pixels. */
    reset(pixels: number): void {
        this.side = Math.min(LARGEST_SIDE, Math.ceil(Math.sqrt(pixels)));
        this.clear();
    }

    draw(pen: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number, drawing: Drawing): void {
        const { angle = 0, facing = 1, scale = 1 } = drawing;
        if (scale !== 1) {
            drawSprite(pen, sprite, x, y, drawing);
            return;
        }
        const steps = Math.round(((angle + sprite.tilt) % (2 * Math.PI)) / STEP);
        if (steps === 0 && facing === sprite.mirror) {
            pen.drawImage(sprite.image, Math.round(x + sprite.left), Math.round(y + sprite.top));
            return;
        }
        const pose = this.pose(sprite, steps, facing);
        if (pose.cell) {
            const { cell } = pose;
            const { side } = cell;
            pen.drawImage(
                this.pen.canvas,
                cell.x,
                cell.y,
                side,
                side,
                Math.round(x) + cell.left,
                Math.round(y) + cell.top,
                side,
                side,
            );
        } else {
            if (++pose.sightings === SIGHTINGS) this.waiting.push(pose);
            drawSprite(pen, sprite, Math.round(x), Math.round(y), pose.drawing);
        }
    }

    /** Call it before a frame is drawn. A browser has to copy a canvas that changes after it was drawn from. */
    catchUp(): void {
        for (const pose of this.waiting.splice(0, MOST_AT_ONCE)) {
            const { sprite, drawing } = pose;
            const [cos, sin] = [Math.cos(drawing.angle + sprite.tilt), Math.sin(drawing.angle + sprite.tilt)];
            const half = sprite.image.width / 2;
            const reach = Math.ceil(half * (Math.abs(cos) + Math.abs(sin))) + 1;
            const place = this.allot(2 * reach);
            if (!place) {
                this.clear();
                return;
            }
            // The middle of its picture, once that is turned.
            const [x, y] = [(sprite.left + half) * sprite.mirror, sprite.top + half];
            const [left, top] = [
                Math.round(drawing.facing * (x * cos - y * sin)) - reach,
                Math.round(x * sin + y * cos) - reach,
            ];
            drawSprite(this.pen, sprite, place.x - left, place.y - top, drawing);
            pose.cell = { ...place, side: 2 * reach, left, top };
        }
    }

    private pose(sprite: Sprite, steps: number, facing: number): Pose {
        const key = 2 * steps + Number(facing < 0);
        let pose = this.poses.get(sprite)?.get(key);
        if (!pose) {
            pose = { sprite, drawing: { angle: steps * STEP - sprite.tilt, facing }, sightings: 0 };
            this.poses.set(sprite, (this.poses.get(sprite) ?? new Map()).set(key, pose));
        }
        return pose;
    }

    private allot(side: number): { x: number; y: number } | undefined {
        const height = Math.ceil(side / SHELF_STEP) * SHELF_STEP;
        let place = this.shelves.get(height);
        if (!place || place.x + side > this.side) {
            place = { x: 0, y: this.used };
            this.used += height;
        }
        this.shelves.set(height, { x: place.x + side, y: place.y });
        return this.used > this.side ? undefined : place;
    }

    private clear(): void {
        this.pen.canvas.width = this.pen.canvas.height = this.side;
        this.poses.clear();
        this.shelves.clear();
        [this.waiting, this.used] = [[], 0];
    }
}
