import { SEAT_COLOURS } from "../emoji.ts";
import { noise, type Place } from "../geometry.ts";
import { boxAt } from "../stage/box.ts";
import { type Brush, INK } from "../stage/brush.ts";
import type { Scenery } from "../stage/ground.ts";
import { Paint } from "./paint.ts";

const DAY = { lawn: "#7ccb62", patch: "#8bd56c", floor: "#fff3d1", check: "#fbe7b5", rail: "#ff6b84", side: "#c73e63" };
const NIGHT = {
    lawn: "#1f4452",
    patch: "#244e58",
    floor: "#5b5594",
    check: "#524c8a",
    rail: "#c65aa0",
    side: "#73306f",
};
const STARK = { lawn: "#30343c", patch: "#30343c", floor: "#000", check: "#000", rail: "#fff", side: "#fff" };
/** The lawn has a place for a tree about every this many tiles. */
const GRID = 2.1;
/** The middle of the rail is this far outside the floor. */
const RAIL = 0.16;

/** The lawn, the arena on it, and the paint on that. */
export class Arena implements Scenery {
    readonly paint = new Paint();

    /** `side` is in tiles. */
    constructor(readonly side: number) {}

    paintGround(brush: Brush): void {
        const { side } = this;
        const colours = brush.isHighContrast ? STARK : brush.isNight ? NIGHT : DAY;
        const { left, top, right, bottom } = brush.sight;
        // A tile that has changed colour needs only the floor.
        const showsSurrounds = Math.min(left, top, side - right, side - bottom) < 0.5;
        if (showsSurrounds) brush.wipe(colours.lawn);
        if (showsSurrounds && !brush.isHighContrast) paintLawn(brush, side, colours.patch);
        brush.fill(colours.floor, boxAt(0, 0, side, side));
        for (let tile = 1; tile < side * side; tile += 2) {
            const corner = { x: tile % side, y: Math.floor(tile / side) };
            if (brush.shows(corner, 1)) brush.fill(colours.check, boxAt(corner.x, corner.y, 1, 1));
        }
        this.paint.paintDry(brush);
        if (!showsSurrounds) return;
        paintRail(brush, side, colours);
        if (!brush.isHighContrast) paintBunting(brush, side);
    }
}

function paintRail(brush: Brush, side: number, colours: typeof DAY): void {
    const [near, far] = [-RAIL, side + RAIL];
    const loop = (drop: number): Place[] =>
        [0, 1, 2, 3, 0].map((corner) => ({ x: corner % 3 ? far : near, y: drop + (corner > 1 ? far : near) }));
    brush.line(colours.side, 0.36, ...loop(0.14));
    brush.line(colours.rail, 0.36, ...loop(0));
    const stud = (at: Place): void => {
        if (brush.shows(at, 0.1)) brush.oval("#fff", at.x, at.y, 0.085);
    };
    for (let step = 0; step <= side; step++) {
        const along = near + ((far - near) * step) / side;
        for (const edge of [near, far])
            for (const at of [
                { x: along, y: edge },
                { x: edge, y: along },
            ])
                stud(at);
    }
}

function paintLawn(brush: Brush, side: number, patch: string): void {
    const { left, top, right, bottom } = brush.sight;
    const edge = { outline: brush.isNight ? "#173846" : "#327418" };
    const trees: [emoji: string, x: number, y: number][] = [];
    for (let row = Math.floor(top / GRID) - 1; row * GRID < bottom + 4; row++) {
        for (let column = Math.floor(left / GRID) - 2; column * GRID < right + 3; column++) {
            const cell = { x: (column + (row & 1) / 2) * GRID, y: row * GRID };
            const [x, y, luck] = [cell.x + noise(cell) - 0.5, cell.y + noise(cell, 1) - 0.5, noise(cell, 2)];
            const out = Math.max(-x, x - side, -1 - y, y - side - 1.6);
            if (!brush.shows({ x, y: y - 1.2 }, 1.7)) continue;
            if (out > 1.6 && luck < 0.45) trees.push([luck < 0.3 ? "🌳" : "🌲", x, y]);
            else if (out > 0.4) brush.oval(patch, x, y - 1, 0.6 + luck, 0.5 * luck + 0.2);
        }
    }
    for (const [tree, x, y] of trees) brush.scenery(tree, x, y, 2.8, edge);
}

function paintBunting(brush: Brush, side: number): void {
    if (brush.sight.top > -0.25) return;
    const height = (x: number): number => -1.5 + 0.5 * Math.sin((Math.PI * (x % (side / 2))) / (side / 2));
    for (let flag = 0; flag < 2 * side; flag++) {
        const [from, to] = [
            { x: flag / 2, y: height(flag / 2) },
            { x: flag / 2 + 0.5, y: height(flag / 2 + 0.5) },
        ];
        const colour = SEAT_COLOURS[flag % 5] ?? "#ffe14d";
        brush.polygon(
            colour,
            { ...from, x: from.x + 0.05 },
            { x: from.x + 0.25, y: from.y + 0.5 },
            { ...to, x: to.x - 0.05 },
        );
        brush.line("#fff", 0.05, from, to);
    }
    for (const x of [0, side / 2, side]) brush.line(INK, 0.1, { x, y: -0.35 }, { x, y: -1.55 });
}
