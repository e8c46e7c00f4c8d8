import { type Place, pointing } from "../../geometry.ts";
import type { Brush, Decal } from "../../stage/brush.ts";
import { BELTS, type Floor, type Tile } from "./floor.ts";

/** An arrow has this many pictures on its way across a tile. */
const STEPS = 16;

/** The arrows on so many tiles of belt, by their step. */
function arrows(way: Place, length: number): Decal<number> {
    return {
        reach: () => (way.x ? [length / 2, 0.37] : [0.37, length / 2]),
        paint(brush, step) {
            const at = pointing({ x: 0, y: 0 }, Math.atan2(way.y, way.x));
            for (let tile = 0; tile <= length; tile++) {
                const along = tile - (length + 1) / 2 + step / STEPS;
                const corners = [at(along - 0.12, -0.25), at(along + 0.12, 0), at(along - 0.12, 0.25)];
                // The dark edge is for a belt with paint on it.
                brush.line("#2f2860", 0.22, ...corners);
                brush.line("#ffd94f", 0.12, ...corners);
            }
        },
    };
}

const STILL = new Map(Object.entries(BELTS).map(([kind, way]) => [kind, arrows(way, 1)]));

/** For the ground, when the belts are shown standing still. */
export function paintArrow(brush: Brush, { x, y, kind }: Tile): void {
    const arrow = STILL.get(kind);
    if (arrow) brush.decal(arrow, 0, x, y);
}

/** A floor's belts. Each straight stretch is one picture, since a copy costs more than its pixels do. */
export class Conveyors {
    /** By their middles. */
    private readonly stretches: (Place & { decal: Decal<number> })[] = [];

    constructor(floor: Floor) {
        const decals = new Map<string, Decal<number>>();
        for (const { x, y, kind } of floor.tiles) {
            const way = BELTS[kind];
            const goesOn = (tiles: number): boolean =>
                !!way && floor.kindAt(x + tiles * way.x, y + tiles * way.y) === kind;
            if (!way || goesOn(-1)) continue;
            let length = 1;
            while (goesOn(length)) length++;
            const decal = decals.get(kind + length) ?? arrows(way, length);
            decals.set(kind + length, decal);
            this.stretches.push({ x: x + ((length - 1) * way.x) / 2, y: y + ((length - 1) * way.y) / 2, decal });
        }
    }

    /** They have run so many tiles. */
    draw(brush: Brush, distance: number): void {
        const step = Math.floor(distance * STEPS) % STEPS;
        for (const { x, y, decal } of this.stretches) brush.decal(decal, step, x, y);
    }
}
