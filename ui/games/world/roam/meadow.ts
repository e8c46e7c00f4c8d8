import type { LandMap, Spot } from "../../../base/bridge/types.ts";
import { type Brush, noise, type Place, type Upright } from "../brush.ts";

const DAY = {
    woods: "#5fb455",
    grass: "#a3dc6c",
    patch: "#b1e378",
    tuft: "#7cc257",
    daisy: "#f4ffd9",
    shore: "#f3e2a4",
    water: "#58c3f2",
    deep: "#45b0ec",
    ripple: "#c9f1ff",
};
const NIGHT: typeof DAY = {
    woods: "#1c3c4e",
    grass: "#336269",
    patch: "#396c6e",
    tuft: "#275058",
    daisy: "#6f9aa0",
    shore: "#6f7288",
    water: "#3558b0",
    deep: "#2b4aa0",
    ripple: "#8fb0ff",
};
const STARK: typeof DAY = { ...DAY, woods: "#30343c", grass: "#000", shore: "#fff", water: "#1c2cc4", deep: "#1c2cc4" };
/** The woods around the map have a tree about every this many tiles. */
const WOODS_GRID = 1.7;

/** The land: all that is there because of the seed. */
export class Meadow {
    private readonly plants: Place[];
    private readonly obstacles: (Place & { terrain: string; radius: number })[];
    private readonly width: number;
    private readonly height: number;

    constructor(readonly land: LandMap) {
        this.plants = land.plants.map((at) => this.place(at));
        this.obstacles = land.obstacles.map((one) => ({
            ...one,
            ...this.place(one.at),
            radius: one.radius / land.tile,
        }));
        [this.width, this.height] = [land.width / land.tile, land.height / land.tile];
    }

    place({ x, y }: Spot): Place {
        return { x: x / this.land.tile, y: y / this.land.tile };
    }

    drawGround(brush: Brush): void {
        const { pen } = brush;
        const colours = brush.isHighContrast ? STARK : brush.isNight ? NIGHT : DAY;
        const plants = brush.isHighContrast ? [] : this.plants;
        pen.fillStyle = colours.grass;
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        for (const [index, at] of plants.entries()) {
            const size = 1 + 1.4 * noise(at);
            if (index % 4 === 0 && brush.shows(at, size)) brush.oval(colours.patch, at.x, at.y, size, size * 0.55);
        }
        this.drawWoodsFloor(brush, colours.woods);
        for (const pond of this.obstacles) {
            if (pond.terrain === "water" && brush.shows(pond, pond.radius + 1)) drawPond(brush, pond, colours);
        }
        drawPlants(
            brush,
            plants.filter((at) => brush.shows(at, 1)),
            colours,
        );
    }

    /** A tree turns sheer when one of `watched` is behind it. */
    uprights(brush: Brush, watched: Place[]): Upright[] {
        const standing = [...this.obstacles.filter((one) => one.terrain !== "water"), ...this.woods(brush)];
        const edge = { outline: brush.isNight ? "#173846" : "#327418" };
        return standing
            .filter((one) => brush.shows({ x: one.x, y: one.y - 1 }, 2))
            .map((one) => {
                const { x, y, radius } = one;
                const isRock = one.terrain === "rock";
                brush.shadow(x, y + (isRock ? radius * 0.5 : 0.1), isRock ? radius * 1.25 : 0.85);
                const hides = (at: Place): boolean => Math.abs(at.x - x) < 1.2 && at.y < y && at.y > y - 2.3;
                const tree = (): void =>
                    brush.scenery(noise(one) < 0.7 ? "🌳" : "🌲", x, y + 0.2, noise(one, 1) < 0.5 ? 2.8 : 3.2, edge);
                const rock = (): void => brush.scenery("🪨", x, y - radius * 0.25, radius > 0.5 ? 1.5 : 1.2);
                return { y, draw: isRock ? rock : () => brush.faded(watched.some(hides) ? 0.5 : 1, tree) };
            });
    }

    private drawWoodsFloor(brush: Brush, colour: string): void {
        const { pen } = brush;
        pen.beginPath();
        pen.rect(0, 0, pen.canvas.width, pen.canvas.height);
        pen.rect(brush.x(-0.2), brush.y(-0.2), (this.width + 0.4) * brush.unit, (this.height + 0.4) * brush.unit);
        pen.fillStyle = colour;
        pen.fill("evenodd");
        const scallop = (at: Place): void => {
            if (brush.shows(at, 1)) brush.oval(colour, at.x, at.y, 0.6 + 0.2 * noise(at));
        };
        for (let x = 0; x <= this.width; x++) for (const y of [-0.6, this.height + 0.6]) scallop({ x, y });
        for (let y = 0; y <= this.height; y++) for (const x of [-0.6, this.width + 0.6]) scallop({ x, y });
    }

    private woods(brush: Brush): (Place & { terrain: string; radius: number })[] {
        const { left, top, right, bottom } = brush.bounds();
        const trees = [];
        for (let row = Math.floor(top / WOODS_GRID); row * WOODS_GRID < bottom + 3; row++) {
            for (let column = Math.floor(left / WOODS_GRID) - 1; column * WOODS_GRID < right + 2; column++) {
                const cell = { x: (column + (row & 1) / 2) * WOODS_GRID, y: row * WOODS_GRID };
                const [x, y] = [cell.x + 0.5 * noise(cell) - 0.25, cell.y - 0.6 - 0.4 * noise(cell, 1)];
                const isOutside = x < -0.7 || x > this.width + 0.7 || y < -0.3 || y > this.height + 1.4;
                if (isOutside) trees.push({ x, y, terrain: "tree", radius: 0 });
            }
        }
        return trees;
    }
}

/** They are plain marks in the grass, so that every emoji on the ground is something to pick up. */
function drawPlants(brush: Brush, plants: Place[], colours: typeof DAY): void {
    const { pen } = brush;
    pen.beginPath();
    for (const { x, y } of plants) {
        for (const lean of [-1, 0, 1]) {
            pen.moveTo(brush.x(x + lean * 0.07), brush.y(y));
            pen.lineTo(brush.x(x + lean * 0.17), brush.y(y - 0.28 + Math.abs(lean) * 0.08));
        }
    }
    brush.stroke(colours.tuft, 0.06);
    for (const at of plants) if (noise(at) < 0.4) brush.oval(colours.daisy, at.x, at.y - 0.32, 0.08);
}

function drawPond(brush: Brush, pond: Place & { radius: number }, colours: typeof DAY): void {
    const { x, y, radius } = pond;
    const around = (index: number, distance: number): [number, number] => {
        const angle = 2.4 * index + 6 * noise(pond);
        return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
    };
    for (let lobe = 0; lobe < 5; lobe++) brush.oval(colours.shore, ...around(lobe, 0.42), radius + 0.1);
    brush.oval(colours.water, x, y, radius + 0.05);
    brush.oval(colours.deep, x + 0.1, y + 0.15, radius * 0.68, radius * 0.6);
    for (const index of [0, 1, 2]) {
        const age = (brush.time / 2.6 + index / 3) % 1;
        const ripple = (): void =>
            brush.ring(colours.ripple, 0.05, ...around(index + 3, radius * 0.45), 0.1 + age * 0.5, 0.05 + age * 0.25);
        brush.faded(Math.sin(age * Math.PI) * 0.8, ripple);
    }
    for (const index of [0, 1]) brush.scenery("🪷", ...around(index, radius * 0.66), 0.7);
    for (const index of [2, 6, 7]) brush.scenery("🌾", ...around(index, radius + 0.1), 0.9);
}
