import type { RoamScene, Spot } from "../../../base/bridge/types.ts";
import { MOTIFS } from "../emoji.ts";
import { noise, type Place } from "../geometry.ts";
import type { Brush } from "../stage/brush.ts";
import type { Ground } from "../stage/ground.ts";
import { matOf } from "../worn.ts";

/** From a stamp's middle to the corner of its mat, in tiles. */
const REACH = 0.85;

interface Mark extends Place {
    emoji: string;
    mat: string | undefined;
}

const isSame = (a: Mark, b?: Mark): boolean => a.x === b?.x && a.y === b.y && a.emoji === b.emoji && a.mat === b.mat;

/** The stamps in sight. They are part of the ground. */
export class Stamps {
    private marks: Mark[] = [];

    constructor(private readonly place: (spot: Spot) => Place) {}

    /** Tells the ground of each that has come or gone. */
    update(scene: RoamScene, ground: Ground): void {
        const before = this.marks;
        const now = scene.stamps.map(({ at, motif, by }) => {
            const { x, y } = this.place(at);
            return { x, y, emoji: MOTIFS[motif], mat: matOf(by, scene) };
        });
        if (now.length === before.length && now.every((mark, index) => isSame(mark, before[index]))) return;
        this.marks = now;
        const only = (these: Mark[], those: Mark[]): Mark[] => these.filter((a) => !those.some((b) => isSame(a, b)));
        for (const mark of [...only(before, now), ...only(now, before)]) ground.change(mark, REACH);
    }

    /** They lie flat, faint and askew, so that nobody takes one for something to pick up. */
    paint(brush: Brush): void {
        for (const mark of this.marks.filter((one) => brush.shows(one, REACH))) {
            const [mat, drawing] = [brush.isHighContrast ? undefined : mark.mat, { angle: noise(mark) - 0.5 }];
            brush.faded(0.8, () => {
                if (mat) brush.scenery(mat, mark.x, mark.y, 1.15, drawing);
                brush.emoji(mark.emoji, mark.x, mark.y, mat ? 0.62 : 0.75, drawing);
            });
        }
    }
}
