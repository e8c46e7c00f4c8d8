import { noise, type Place } from "../geometry.ts";
import { type Brush, SHADE, type Upright } from "../stage/brush.ts";

/** The woods around the map have a tree about every this many tiles, and go this far, which is beyond anyone's sight. */
const WOODS_GRID = 1.7;
export const WOODS_DEPTH = 15;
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

/** The trees of the groves and of the woods. */
export class Trees {
    private readonly all: (Place & { emoji: string; size: number })[];

    constructor(groves: Place[], width: number, height: number) {
        this.all = [...groves, ...woods(width, height)].map((at) => ({
            x: at.x,
            y: at.y,
            emoji: noise(at) < 0.7 ? "🌳" : "🌲",
            size: noise(at, 1) < 0.5 ? 2.8 : 3.2,
        }));
    }

    paintShadows(brush: Brush): void {
        for (const tree of this.all) if (brush.shows(tree, 1)) brush.oval(SHADE, tree.x, tree.y + 0.1, 0.85, 0.34);
    }

    /** A tree turns sheer when one of `watched` is behind it. */
    uprights(brush: Brush, watched: Place[]): Upright[] {
        const { left, top, right, bottom } = brush.sight;
        const edge = brush.isNight ? NIGHT_EDGE : DAY_EDGE;
        return this.all
            .filter(({ x, y }) => y > top - 0.5 && y < bottom + 3 && x > left - 1.6 && x < right + 1.6)
            .map(({ x, y, emoji, size }) => {
                const isSheer = watched.some((at) => Math.abs(at.x - x) < 1.2 && at.y < y && at.y > y - 2.3);
                return {
                    y,
                    draw: () => brush.faded(isSheer ? 0.5 : 1, () => brush.scenery(emoji, x, y + 0.2, size, edge)),
                };
            });
    }
}
