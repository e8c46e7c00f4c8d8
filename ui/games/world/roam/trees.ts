import { above, noise, type Place } from "../geometry.ts";
import { type Box, boxRound } from "../stage/box.ts";
import { type Brush, SHADE } from "../stage/brush.ts";
import type { Upright } from "../stage/depth.ts";
import type { Ground } from "../stage/ground.ts";

/** The woods around the map have a tree about every this many tiles, and go this far, which is beyond anyone's sight. */
const WOODS_GRID = 1.7;
export const WOODS_DEPTH = 15;
/** A tree and its shadow fit the square that reaches this far from a point this high above its foot. */
const [REACH, MIDDLE] = [1.7, 1.2];
const [DAY_EDGE, NIGHT_EDGE] = [{ outline: "#327418" }, { outline: "#173846" }];

/** Where the trees stand round a map of this size. */
function woods(width: number, height: number): Place[] {
    const [trees, first]: [Place[], number] = [[], -Math.ceil(WOODS_DEPTH / WOODS_GRID)];
    for (let row = first; row * WOODS_GRID < height + WOODS_DEPTH; row++) {
        for (let column = first; column * WOODS_GRID < width + WOODS_DEPTH; column++) {
            const cell = { x: (column + (row & 1) / 2) * WOODS_GRID, y: row * WOODS_GRID };
            const [x, y] = [cell.x + 0.5 * noise(cell) - 0.25, cell.y - 0.6 - 0.4 * noise(cell, 1)];
            if (x < -0.7 || x > width + 0.7 || y < -0.3 || y > height + 1.4) trees.push({ x, y });
        }
    }
    return trees;
}

interface Tree extends Place {
    emoji: string;
    size: number;
}

/** The trees of the groves and of the woods. Each is part of the ground, except while it is sheer. */
export class Trees {
    private readonly all: Tree[];
    private inSight: Tree[] = [];
    private sheer: Tree[] = [];

    constructor(groves: Place[], width: number, height: number) {
        this.all = [...groves, ...woods(width, height)].map((at) => ({
            x: at.x,
            y: at.y,
            emoji: noise(at) < 0.7 ? "🌳" : "🌲",
            size: noise(at, 1) < 0.5 ? 2.8 : 3.2,
        }));
    }

    /** A tree turns sheer when one of `watched` is behind it. */
    update(sight: Box, watched: Place[], ground: Ground): void {
        const before = this.sheer;
        this.inSight = this.within(sight);
        this.sheer = this.inSight.filter(({ x, y }) =>
            watched.some((at) => Math.abs(at.x - x) < 1.2 && at.y < y && at.y > y - 2.3),
        );
        for (const tree of [...before, ...this.sheer]) {
            if (before.includes(tree) !== this.sheer.includes(tree)) ground.change(above(tree, MIDDLE), REACH);
        }
    }

    /** Paints their shadows, and gives those that are to be painted into the ground. */
    plant(brush: Brush): Upright[] {
        const trees = this.within(brush.sight);
        for (const tree of trees) if (brush.shows(tree, 1)) brush.oval(SHADE, tree.x, tree.y + 0.1, 0.85, 0.34);
        return trees
            .filter((tree) => !this.sheer.includes(tree))
            .map((tree) => ({ y: tree.y, draw: () => drawTree(brush, tree) }));
    }

    uprights(brush: Brush): Upright[] {
        return this.inSight.map((tree) => {
            const isSheer = this.sheer.includes(tree);
            return {
                y: tree.y,
                draw: () => brush.faded(isSheer ? 0.5 : 1, () => drawTree(brush, tree)),
                inGround: isSheer ? undefined : boxRound(above(tree, MIDDLE), REACH),
            };
        });
    }

    private within({ left, top, right, bottom }: Box): Tree[] {
        return this.all.filter(
            ({ x, y }) =>
                y - MIDDLE > top - REACH && y - MIDDLE < bottom + REACH && x > left - REACH && x < right + REACH,
        );
    }
}

function drawTree(brush: Brush, { emoji, x, y, size }: Tree): void {
    brush.scenery(emoji, x, y + 0.2, size, brush.isNight ? NIGHT_EDGE : DAY_EDGE);
}
