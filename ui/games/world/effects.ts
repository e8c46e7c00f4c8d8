import { isMotionReduced } from "../../base/art/motion.ts";
import { isShed } from "../../base/art/shedding.ts";
import type { Place } from "./geometry.ts";
import type { Brush, Decal } from "./stage/brush.ts";

/** `progress` runs from 0 to 1. */
type Painting = (brush: Brush, progress: number) => void;

const MOST = 64;
/** In tiles. */
const LINE_HEIGHT = 0.6;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

const PUFF_STEPS = 16;
/** By its size, and then by the step. */
const PUFFS = new Map<number, Decal<number>>();

function puffOf(size: number): Decal<number> {
    const puff = PUFFS.get(size) ?? {
        reach: () => [size, 0.85 * size],
        paint(brush, step) {
            const progress = step / PUFF_STEPS;
            const [out, radius] = [size * (0.2 + 0.6 * easeOut(progress)), size * 0.42 * (1 - progress)];
            for (let index = 0; index < 6; index++)
                brush.oval("#fff", Math.cos(index * 1.05) * out, Math.sin(index * 1.05) * out * 0.8, radius);
        },
    };
    PUFFS.set(size, puff);
    return puff;
}

/** Short-lived decoration, drawn over everything else. */
export class Effects {
    private playing: { start: number; length: number; paint: Painting }[] = [];
    private time = 0;
    /** The words that this frame has drawn. */
    private lines: (Place & { half: number })[] = [];

    advance(time: number): void {
        this.time = time;
        this.playing = this.playing
            .filter(({ start, length }) => time < start + length && time > start - 2)
            .slice(-MOST);
    }

    draw(brush: Brush): void {
        this.lines = [];
        // The newest first, so that older words move up for it.
        for (const { start, length, paint } of [...this.playing].reverse()) {
            const progress = (this.time - start) / length;
            if (progress >= 0) brush.faded(4 * (1 - progress), () => paint(brush, progress));
        }
    }

    add(length: number, paint: Painting, delay = 0): void {
        this.playing.push({ start: this.time + delay, length, paint });
    }

    pop(emoji: string, { x, y }: Place, size: number, delay = 0): void {
        this.add(
            0.3,
            (brush, progress) => brush.emoji(emoji, x, y, size, { scale: 0.4 + 0.7 * easeOut(progress) }),
            delay,
        );
    }

    /** Throws `count` of an emoji outward. */
    scatter(emoji: string, { x, y }: Place, count: number, reach: number, delay = 0): void {
        if (isMotionReduced() || isShed("particles")) return;
        const first = Math.random() * 7;
        const paint: Painting = (brush, progress) => {
            for (let index = 0; index < count; index++) {
                const [angle, out] = [first + (2 * Math.PI * index) / count, reach * easeOut(progress)];
                const [dx, dy] = [Math.cos(angle) * out, Math.sin(angle) * out * 0.8 + progress ** 2 * 0.4];
                brush.emoji(emoji, x + dx, y + dy, 0.42, { angle: angle + progress * 3, scale: 1 - progress / 2 });
            }
        };
        this.add(0.55, paint, delay);
    }

    puff({ x, y }: Place, size: number): void {
        if (isShed("particles")) return;
        this.add(0.45, (brush, progress) => brush.decal(puffOf(size), Math.floor(progress * PUFF_STEPS), x, y));
    }

    /** Words that rise, with an emoji on either side if given. */
    float(text: string, { x, y }: Place, colour: string, before?: string, after?: string): void {
        this.add(1.1, (brush, progress) => {
            const half = 0.15 * text.length + 0.28;
            const risen = this.freeLine({ x, y: y - 0.8 * easeOut(progress) }, half + 0.3);
            brush.label(text, x, risen, 0.52, colour);
            if (before) brush.sticker(before, x - half, risen, 0.55, { outline: "#fff", isUpright: true });
            if (after) brush.sticker(after, x + half, risen, 0.5, { outline: "#fff" });
        });
    }

    /** The sweep of a swung weapon. */
    swoosh(at: () => Place, angle: number, reach: number): void {
        this.add(0.2, (brush, progress) => {
            const { x, y } = at();
            const radius = reach * (0.8 + 0.2 * progress);
            brush.ring("#ffffffcc", 0.2 * (1 - progress) + 0.02, x, y, radius, radius, [angle - 0.75, angle + 0.75]);
        });
    }

    /** Takes the first place at or above this one that no other words have. */
    private freeLine({ x, y }: Place, half: number): number {
        const near = this.lines.filter((line) => Math.abs(line.x - x) < line.half + half).sort((a, b) => b.y - a.y);
        const free = near.reduce((at, line) => (Math.abs(line.y - at) < LINE_HEIGHT ? line.y - LINE_HEIGHT : at), y);
        this.lines.push({ x, y: free, half });
        return free;
    }
}
