import type { Point } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { cycle, path, placed, RAINBOW, SHAPES } from "../../base/wardrobe/svg.ts";
import "./slides.css";

const SPARKLES = ["#fff", "#ffe14d"];

/** A rainbow along a course, pointed at both ends, among sparkles. `scale` is in CSS pixels per unit of the rest. */
export function ribbon(course: Point[], width: number, scale: number): HTMLElement {
    const points = rounded(rounded(rounded(course)));
    /** The course, moved sideways by a share of the width. */
    const edge = (share: number): Point[] =>
        points.map((point, index) => {
            const [from, to] = [points[index - 1] ?? point, points[index + 1] ?? point];
            const angle = Math.atan2(to.y - from.y, to.x - from.x);
            const aside = share * width * Math.sqrt(Math.max(0, Math.sin((Math.PI * index) / (points.length - 1))));
            return { x: point.x - Math.sin(angle) * aside, y: point.y + Math.cos(angle) * aside };
        });
    const band = (colour: string, from: number, to: number): string =>
        path(`M${[...edge(from), ...edge(to).reverse()].map(({ x, y }) => `${x | 0} ${y | 0}`).join(" ")}`, colour);
    // Each reaches to the far edge, so that no seam shows between two.
    const stripes = RAINBOW.map((colour, index) => band(colour, index / RAINBOW.length - 0.5, 0.5));
    const sparkles = [-1, 1].flatMap((side) =>
        edge(side * 0.85)
            .filter((_, index) => index % 10 === 5 + 2 * side)
            .map(({ x, y }, index) => placed(path(SHAPES.sparkle, cycle(SPARKLES, index)), x, y, 15 + 5 * (index % 3))),
    );
    const innerHTML = `<svg>${placed([band("#fff", -0.58, 0.58), ...stripes, ...sparkles].join(""), 0, 0, scale)}</svg>`;
    return Object.assign(create("i", "rainbow"), { innerHTML });
}

/** Chaikin's corner cutting. */
function rounded(points: Point[]): Point[] {
    return points.flatMap((point, index) =>
        [points[index - 1] ?? point, points[index + 1] ?? point].map((other) => towards(point, other, 0.25)),
    );
}

export function towards(from: Point, to: Point, share: number): Point {
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
