import { cycle, SHAPES } from "../../base/wardrobe/svg.ts";
import type { Litter, Ribbon, Trail } from "../../base/wardrobe/trails.ts";
import type { Picture } from "./stage/cutout.ts";
import type { Pen } from "./stage/easel.ts";
import type { Stage } from "./stage/stage.ts";

/** In radii of the bird: how far behind it a trail ends, and the steps between its points. */
const LENGTH = 9;
const STEP = 0.25;
/** How far a piece of litter may reach beyond either end. */
const MARGIN = 1.25;
/** One point in this many has a piece of litter, or a corner of a zigzag. */
const LITTER_GAP = 5;
const ZIGZAG_GAP = 3;

/** The bird, in device pixels, and how far it has flown, in its radii. */
export interface Flier {
    x: number;
    y: number;
    radius: number;
    flown: number;
}

interface Point {
    /** It was left after this many steps. */
    step: number;
    x: number;
    y: number;
    /** From 0 at the bird to 1 at the trail's end. */
    age: number;
}

const outlines = new Map<string, Path2D>();

/** The same number from -1 to 1 for the same step. */
function scatter(step: number): number {
    return Math.sin(step * 12.9898 + Math.sin(step * 4.1) * 9);
}

/** What the bird leaves behind. It ages with the distance flown, so a pause or a slow speed needs nothing more. */
export class TrailPainter {
    /** The bird's height at each of the latest steps, in its radii. */
    private heights: [step: number, height: number][] = [];

    /** Its shape changes at every frame, so it is painted on a canvas as wide as itself and as high as the stage. */
    draw(stage: Stage, trail: Trail, bird: Flier, opacity: number): void {
        this.follow(bird);
        const { radius } = bird;
        const left = Math.round(bird.x - (LENGTH + MARGIN) * radius);
        const points = this.heights.map(([step, height]) => {
            const behind = bird.flown - step * STEP;
            return { step, x: bird.x - left - behind * radius, y: height * radius, age: behind / LENGTH };
        });
        const picture = (): Picture => ({
            box: [0, 0, (LENGTH + 2 * MARGIN) * radius, stage.height],
            isLive: true,
            paint(pen) {
                pen.lineJoin = "round";
                if ("stripes" in trail) drawRibbon(pen, trail, points, radius);
                else drawLitter(pen, trail, points, radius);
                pen.resetTransform();
            },
        });
        stage.put(trail, picture, left, 0, { opacity });
    }

    private follow({ y, radius, flown }: Flier): void {
        const [newest, height] = [Math.floor(flown / STEP), y / radius];
        this.heights = this.heights.filter(([step]) => step <= newest && flown - step * STEP < LENGTH);
        const [last, lastHeight] = this.heights[this.heights.length - 1] ?? [newest - 1, height];
        for (let step = last + 1; step <= newest; step++) {
            this.heights.push([step, lastHeight + ((height - lastHeight) * (step - last)) / (flown / STEP - last)]);
        }
    }
}

function drawRibbon(pen: Pen, ribbon: Ribbon, points: Point[], radius: number): void {
    const { stripes, width, zigzag = 0 } = ribbon;
    const edge = (stripe: number): [number, number][] =>
        points.map(({ step, x, y, age }) => {
            const jag = Math.abs(((step / ZIGZAG_GAP) % 2) - 1) * 2 - 1;
            const across = (stripe / stripes.length - 0.5) * width * (1 - age ** 3);
            return [x, y + (across + jag * zigzag * Math.min(1, age * 6)) * radius];
        });
    for (const [index, colour] of stripes.entries()) {
        pen.beginPath();
        for (const [x, y] of [...edge(index), ...edge(index + 1).reverse()]) pen.lineTo(x, y);
        pen.fillStyle = colour;
        pen.fill();
    }
}

function drawLitter(pen: Pen, litter: Litter, points: Point[], radius: number): void {
    const outline = outlines.get(litter.shape) ?? new Path2D(SHAPES[litter.shape]);
    outlines.set(litter.shape, outline);
    Object.assign(pen, { strokeStyle: litter.edge, lineWidth: 1.6 });
    for (const { step, x, y, age } of points.filter(({ step }) => step % LITTER_GAP === 0)) {
        const scale = radius * (0.115 + 0.03 * scatter(step + 1)) * (1 - age ** 4);
        const turn = litter.spin * (age + 1) * scatter(step + 2);
        const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
        pen.setTransform(cos, sin, -sin, cos, x, y + (litter.fall + scatter(step)) * age * radius);
        pen.fillStyle = cycle(litter.colours, step / LITTER_GAP);
        pen.stroke(outline);
        pen.fill(outline);
    }
}
