import { isShed } from "../../../base/art/shedding.ts";
import type { LandMap, Spot } from "../../../base/bridge/types.ts";
import { noise, type Place } from "../geometry.ts";
import { boxAt, boxRound } from "../stage/box.ts";
import { type Brush, type Decal, SHADE } from "../stage/brush.ts";
import type { Upright } from "../stage/depth.ts";
import type { Scenery } from "../stage/ground.ts";
import { Stamps } from "./stamps.ts";
import { Trees, WOODS_DEPTH } from "./trees.ts";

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

type Round = Place & { radius: number };

function coloursOf(brush: Brush): typeof DAY {
    return brush.isHighContrast ? STARK : brush.isNight ? NIGHT : DAY;
}

/** The land, which is all there because of the seed, and the stamps on it. */
export class Meadow implements Scenery {
    readonly stamps = new Stamps((spot) => this.place(spot));
    readonly trees: Trees;
    /** How far above the ground hands, weapons and shots are. */
    readonly waist: number;
    private readonly plants: Place[];
    private readonly ponds: Round[];
    private readonly rocks: Round[];
    private readonly width: number;
    private readonly height: number;

    constructor(readonly land: LandMap) {
        const all = (terrain: string): Round[] =>
            land.obstacles
                .filter((one) => one.terrain === terrain)
                .map(({ at, radius }) => ({ ...this.place(at), radius: radius / land.tile }));
        [this.width, this.height] = [land.width / land.tile, land.height / land.tile];
        this.waist = land.waist / land.tile;
        this.plants = land.plants.map((at) => this.place(at));
        [this.ponds, this.rocks] = [all("water"), all("rock")];
        this.trees = new Trees(all("tree"), this.width, this.height);
    }

    place({ x, y }: Spot): Place {
        return { x: x / this.land.tile, y: y / this.land.tile };
    }

    paintGround(brush: Brush): void {
        const colours = coloursOf(brush);
        const plants = brush.isHighContrast ? [] : this.plants;
        brush.wipe(colours.grass);
        for (const at of plants.filter((one, index) => index % 4 === 0 && brush.shows(one, 2.4))) {
            const size = 1 + 1.4 * noise(at);
            brush.oval(colours.patch, at.x, at.y, size, size * 0.55);
        }
        this.paintWoodsFloor(brush, colours.woods);
        for (const pond of this.ponds) if (brush.shows(pond, pond.radius + 1)) paintPond(brush, pond);
        for (const at of plants) if (brush.shows(at, 0.5)) paintPlant(brush, at);
        this.stamps.paint(brush);
        for (const { x, y, radius } of this.rocks.filter((rock) => brush.shows(rock, 2))) {
            brush.oval(SHADE, x, y + radius * 0.5, radius * 1.25, radius * 0.5);
        }
        const standing = [...this.rocksIn(brush), ...this.trees.plant(brush)];
        for (const { draw } of standing.sort((a, b) => a.y - b.y)) draw();
    }

    drawWater(brush: Brush): void {
        for (const pond of this.ponds) if (brush.shows(pond, pond.radius)) drawSurface(brush, pond);
    }

    uprights(brush: Brush): Upright[] {
        return [...this.rocksIn(brush), ...this.trees.uprights(brush)];
    }

    private rocksIn(brush: Brush): Upright[] {
        return this.rocks
            .filter((rock) => brush.shows(rock, 1))
            .map(({ x, y, radius }) => ({
                y,
                draw: () => brush.scenery("🪨", x, y - radius * 0.25, radius > 0.5 ? 1.5 : 1.2),
                inGround: boxRound({ x, y: y - radius * 0.25 }, 0.8),
            }));
    }

    private paintWoodsFloor(brush: Brush, colour: string): void {
        const { width, height } = this;
        // They overlap, so that no seam shows.
        for (const x of [-WOODS_DEPTH - 0.2, width + 0.2])
            brush.fill(colour, boxAt(x, -WOODS_DEPTH, WOODS_DEPTH, height + 2 * WOODS_DEPTH));
        for (const y of [-WOODS_DEPTH - 0.2, height + 0.2])
            brush.fill(colour, boxAt(-WOODS_DEPTH, y, width + 2 * WOODS_DEPTH, WOODS_DEPTH));
        const scallop = (at: Place): void => {
            if (brush.shows(at, 1)) brush.oval(colour, at.x, at.y, 0.6 + 0.2 * noise(at));
        };
        for (let x = 0; x <= width; x++) for (const y of [-0.6, height + 0.6]) scallop({ x, y });
        for (let y = 0; y <= height; y++) for (const x of [-0.6, width + 0.6]) scallop({ x, y });
    }
}

/** It is a plain mark in the grass, so that every emoji on the ground is something to pick up. */
function paintPlant(brush: Brush, { x, y }: Place): void {
    const { tuft, daisy } = coloursOf(brush);
    for (const lean of [-1, 0, 1]) {
        brush.line(tuft, 0.06, { x: x + lean * 0.07, y }, { x: x + lean * 0.17, y: y - 0.28 + Math.abs(lean) * 0.08 });
    }
    if (noise({ x, y }) < 0.4) brush.oval(daisy, x, y - 0.32, 0.08);
}

/** One of a series of places that spread evenly round a pond's middle. */
function around(pond: Round, index: number, distance: number): [number, number] {
    const angle = 2.4 * index + 6 * noise(pond);
    return [pond.x + Math.cos(angle) * distance, pond.y + Math.sin(angle) * distance];
}

function paintPond(brush: Brush, pond: Round): void {
    const [{ x, y, radius }, { shore, water, deep }] = [pond, coloursOf(brush)];
    for (let lobe = 0; lobe < 5; lobe++) brush.oval(shore, ...around(pond, lobe, 0.42), radius + 0.1);
    brush.oval(water, x, y, radius + 0.05);
    brush.oval(deep, x + 0.1, y + 0.15, radius * 0.68, radius * 0.6);
    for (const index of [2, 6, 7]) brush.scenery("🌾", ...around(pond, index, radius + 0.1), 0.9);
}

/** By its age, from 0 to 1. It grows by about a pixel at each step. */
const RIPPLE: Decal<number> = {
    reach: (age) => [0.13 + age * 0.5, 0.08 + age * 0.25],
    paint(brush, age) {
        const ring = (): void => brush.ring(coloursOf(brush).ripple, 0.05, 0, 0, 0.1 + age * 0.5, 0.05 + age * 0.25);
        brush.faded(Math.sin(age * Math.PI) * 0.8, ring);
    },
};
const RIPPLE_STEPS = 32;

/** Ripples, and the lilies that float over them. */
function drawSurface(brush: Brush, pond: Round): void {
    for (const index of isShed("scenery") ? [] : [0, 1, 2]) {
        const age = (brush.time / 2.6 + index / 3) % 1;
        brush.decal(
            RIPPLE,
            Math.floor(age * RIPPLE_STEPS) / RIPPLE_STEPS,
            ...around(pond, index + 3, pond.radius * 0.45),
        );
    }
    for (const index of [0, 1]) brush.scenery("🪷", ...around(pond, index, pond.radius * 0.66), 0.7);
}
