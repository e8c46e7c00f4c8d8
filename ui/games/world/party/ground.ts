import type { PartyScene } from "../../../base/bridge/types.ts";
import { type Brush, INK, noise } from "../brush.ts";
import { MOTIFS, SEAT_COLOURS } from "../emoji.ts";
import { matOf } from "../worn.ts";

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
/** Each seat's paint has a sign as well as a colour. */
const SIGNS = [MOTIFS.star, MOTIFS.blossom, MOTIFS.flame, MOTIFS.snowflake];
/** The lawn has a place for a tree about every this many tiles. */
const GRID = 2.1;
/** A tile's paint spreads for this many seconds. */
const SPREAD = 0.16;

/** The lawn, the arena on it, and the paint on that. */
export class Ground {
    private owners = "";
    private readonly paintedAt: number[] = [];

    draw(brush: Brush, party: PartyScene): void {
        const [{ pen }, side] = [brush, party.side / party.tile];
        const colours = brush.isHighContrast ? STARK : brush.isNight ? NIGHT : DAY;
        const box = (colour: string, x: number, y: number, width: number, height = width): void => {
            pen.fillStyle = colour;
            pen.fillRect(brush.x(x), brush.y(y), width * brush.unit, height * brush.unit);
        };
        const rail = (colour: string, width: number, drop: number): void => {
            pen.beginPath();
            pen.rect(brush.x(-0.16), brush.y(drop - 0.16), (side + 0.32) * brush.unit, (side + 0.32) * brush.unit);
            pen.lineJoin = "round";
            brush.stroke(colour, width);
        };
        pen.fillStyle = colours.lawn;
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        if (!brush.isHighContrast) drawLawn(brush, side, colours.patch);
        box(colours.floor, 0, 0, side);
        for (let tile = 1; tile < side * side; tile += 2) box(colours.check, tile % side, Math.floor(tile / side), 1);
        this.drawPaint(brush, party, party.ground, side);
        rail(colours.side, 0.36, 0.14);
        rail(colours.rail, 0.36, 0);
        pen.setLineDash([0, brush.unit * ((side + 0.32) / side)]);
        rail("#fff", 0.17, 0);
        pen.setLineDash([]);
        if (!brush.isHighContrast) drawBunting(brush, side);
    }

    private drawPaint(brush: Brush, party: PartyScene, owners: string, side: number): void {
        const mats = SIGNS.map((_, seat) => (brush.isHighContrast ? undefined : matOf(seat, party)));
        for (const [tile, owner] of [...owners].entries()) {
            if (owner !== this.owners[tile]) this.paintedAt[tile] = brush.time;
            const [colour, sign, mat] = [SEAT_COLOURS, SIGNS, mats].map((bySeat) => bySeat[Number(owner)]);
            if (!colour || !sign) continue;
            const [x, y] = [(tile % side) + 0.5, Math.floor(tile / side) + 0.5];
            const scale = Math.min(1, 0.4 + Math.abs(brush.time - (this.paintedAt[tile] ?? 0)) / SPREAD);
            const size = 0.92 * scale * brush.unit;
            brush.pen.fillStyle = `${colour}c0`;
            brush.pen.fillRect(brush.x(x) - size / 2, brush.y(y) - size / 2, size, size);
            brush.faded(0.7, () => {
                if (mat) brush.emoji(mat, x, y, 0.86, { scale });
                brush.emoji(sign, x, y, mat ? 0.44 : 0.54, { scale, isUpright: true });
            });
        }
        this.owners = owners;
    }
}

function drawLawn(brush: Brush, side: number, patch: string): void {
    const { left, top, right, bottom } = brush.bounds();
    const edge = { outline: brush.isNight ? "#173846" : "#327418" };
    const trees: [emoji: string, x: number, y: number][] = [];
    for (let row = Math.floor(top / GRID); row * GRID < bottom + 3; row++) {
        for (let column = Math.floor(left / GRID) - 1; column * GRID < right + 2; column++) {
            const cell = { x: (column + (row & 1) / 2) * GRID, y: row * GRID };
            const [x, y, luck] = [cell.x + noise(cell) - 0.5, cell.y + noise(cell, 1) - 0.5, noise(cell, 2)];
            const out = Math.max(-x, x - side, -1 - y, y - side - 1.6);
            if (out > 1.6 && luck < 0.45) trees.push([luck < 0.3 ? "🌳" : "🌲", x, y]);
            else if (out > 0.4) brush.oval(patch, x, y - 1, 0.6 + luck, 0.5 * luck + 0.2);
        }
    }
    for (const [tree, x, y] of trees) brush.scenery(tree, x, y, 2.8, edge);
}

function drawBunting(brush: Brush, side: number): void {
    const { pen } = brush;
    const height = (x: number): number => -1.5 + 0.5 * Math.sin((Math.PI * (x % (side / 2))) / (side / 2));
    const trace = (...points: [x: number, y: number][]): void => {
        pen.beginPath();
        for (const [x, y] of points) pen.lineTo(brush.x(x), brush.y(y));
    };
    for (let flag = 0; flag < 2 * side; flag++) {
        const [from, to] = [flag / 2, flag / 2 + 0.5];
        trace([from + 0.05, height(from)], [from + 0.25, height(from) + 0.5], [to - 0.05, height(to)]);
        pen.fillStyle = flag % 5 === 4 ? "#ffe14d" : (SEAT_COLOURS[flag % 5] ?? "");
        pen.fill();
        trace([from, height(from)], [to, height(to)]);
        brush.stroke("#fff", 0.05);
    }
    for (const x of [0, side / 2, side]) {
        trace([x, -0.35], [x, -1.55]);
        brush.stroke(INK, 0.1);
    }
}
