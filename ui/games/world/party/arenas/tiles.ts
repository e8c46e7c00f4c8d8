import { noise, type Place } from "../../geometry.ts";
import { boxAt, boxRound } from "../../stage/box.ts";
import type { Brush, Decal } from "../../stage/brush.ts";
import { BELTS, type Floor, ICE, PIT, type Tile } from "./floor.ts";
import { type Colours, ONE_TILE, type Theme } from "./theme.ts";

/** In tiles: how far the floor's edge shows down a pit, and the width of the line along a drop. */
const [CLIFF, BRINK] = [0.32, 0.09];
/** The middle of the rail is this far outside the floor. */
const RAIL = 0.15;
const WAYS = Object.values(BELTS);

const GLINTS: Decal<number> = {
    reach: ONE_TILE,
    paint(brush, variant) {
        const glint = (x: number, y: number, half: number, width: number): void =>
            brush.line("#ffffffa8", width, { x: x - half, y: y + half }, { x: x + half, y: y - half });
        if (variant > 1) glint(-0.05, -0.05, 0.1 * variant, 0.08);
        if (variant > 0) glint(0.16, 0.12, 0.11, 0.045);
    },
};

/** What shows of the floor's thickness. It goes under the tiles. */
export function paintCliff(brush: Brush, floor: Floor, { x, y, kind }: Tile, colours: Colours): void {
    if (kind === PIT || floor.isSolid(x, y + 1)) return;
    brush.fill(colours.cliff, boxAt(x - 0.5, y + 0.5, 1, CLIFF));
    brush.fill("#10083030", boxAt(x - 0.5, y + 0.5 + CLIFF, 1, CLIFF / 2));
}

export function paintTile(brush: Brush, tile: Tile, colours: Colours, { marks }: Theme): void {
    const { x, y, kind } = tile;
    const [square, belt, variant] = [boxRound(tile, 0.5), BELTS[kind], Math.floor(4 * noise(tile))];
    if (kind === ICE) {
        brush.fill(brush.isHighContrast ? "#06305e" : brush.isNight ? "#3f7cc0" : "#9be0f7", square);
        brush.decal(GLINTS, variant, x, y);
    } else if (belt) {
        brush.fill(brush.isHighContrast ? "#333" : brush.isNight ? "#2f2860" : "#574c94", square);
    } else if (kind !== PIT) {
        brush.fill(colours.floor[(x + y) % 2] ?? "", square);
        if (!brush.isHighContrast) brush.decal(marks, variant, x, y);
    }
}

/** Lines the sides of a tile at which the floor changes: bright along a drop, and faint elsewhere. */
export function paintBorders(brush: Brush, floor: Floor, { x, y, kind }: Tile): void {
    if (kind === PIT) return;
    for (const way of WAYS) {
        const beyond = floor.kindAt(x + way.x, y + way.y) ?? kind;
        const isRim = (kind === ICE && beyond !== ICE) || (kind in BELTS && !(beyond in BELTS));
        if (beyond !== PIT && !isRim) continue;
        const [across, down] = way.x ? [BRINK, 1] : [1, BRINK];
        const [left, top] = [x + (way.x * (1 - BRINK) - across) / 2, y + (way.y * (1 - BRINK) - down) / 2];
        brush.fill(beyond === PIT ? "#fff" : "#2b215038", boxAt(left, top, across, down));
    }
}

/** It runs only where there is floor to fence in. */
export function paintFence(brush: Brush, floor: Floor, tiles: Tile[], colours: Colours): void {
    const lengths = tiles.flatMap(({ x, y, kind }) =>
        WAYS.filter((way) => kind !== PIT && !floor.kindAt(x + way.x, y + way.y)).map((way) => {
            const reach = (side: number): number =>
                side * (floor.kindAt(x + side * way.y, y + side * way.x) ? 0.5 : 0.5 + RAIL);
            const end = (along: number): Place => ({
                x: x + way.x * (0.5 + RAIL) + way.y * along,
                y: y + way.y * (0.5 + RAIL) + way.x * along,
            });
            return [end(reach(-1)), end(reach(1))];
        }),
    );
    for (const ends of lengths) brush.line(colours.railSide, 0.32, ...ends.map(({ x, y }) => ({ x, y: y + 0.13 })));
    for (const ends of lengths) brush.line(colours.rail, 0.32, ...ends);
    for (const { x, y } of lengths.flat()) brush.oval(colours.stud, x, y, 0.075);
}
