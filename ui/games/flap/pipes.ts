import type { PipeView } from "../../base/bridge/types.ts";
import type { Frame } from "./frame.ts";

/** Where each band starts, on a pipe of the usual width. */
const BANDS = [0, 0.035, 0.14, 0.25, 0.45, 0.78, 0.965, 1];
const USUAL_WIDTH = 0.12;
/** A longer pipe has its extra length in this band. */
const STRETCHED_BAND = 4;
export const COLLAR = 0.05;
/** How far a pair travels while it closes in, on a screen wide enough to see it arrive. */
const ENTRANCE = 0.1;

/** A pair of pipes on the canvas. `top` and `bottom` are its gap's. */
export interface Pair {
    x: number;
    width: number;
    top: number;
    bottom: number;
}

/**
 * A phone sees a thing slide over its edge. A wide screen sees it spring out at the same moment, as this goes from 0
 * to 1.
 */
export function entrance(frame: Frame, world: { width: number }, x: number): number {
    return frame.left > 0.004 * frame.unit ? 1 - Math.max(0, Math.min(1, 1 - (world.width - x) / ENTRANCE)) ** 3 : 1;
}

export function placePair(frame: Frame, world: { width: number }, pipe: PipeView): Pair {
    const entered = entrance(frame, world, pipe.x);
    return {
        x: Math.round(frame.left + pipe.x * frame.unit),
        width: Math.round(pipe.width * frame.unit),
        top: Math.round((frame.top + pipe.gapTop * frame.unit) * entered),
        bottom: Math.round((frame.top + pipe.gapBottom * frame.unit) * entered + frame.ground * (1 - entered)),
    };
}

export function drawPair(pen: CanvasRenderingContext2D, frame: Frame, pair: Pair, colours: string[]): void {
    const { x, width, top, bottom } = pair;
    if (x + width < 0) return;
    const [usual, collar] = [Math.min(width, Math.ceil(USUAL_WIDTH * frame.unit)), Math.round(COLLAR * frame.unit)];
    const line = Math.max(1, Math.round(0.035 * usual));
    const block = (inset: number, top: number, bottom: number): void => {
        const edge = (index: number): number =>
            Math.round((BANDS[index] ?? 0) * (usual - 2 * inset)) + (index > STRETCHED_BAND ? width - usual : 0);
        colours.forEach((colour, index) => {
            pen.fillStyle = colour;
            pen.fillRect(x + inset + edge(index), top, edge(index + 1) - edge(index), bottom - top);
        });
    };
    const ring = (top: number): void => {
        block(0, top, top + collar);
        for (const y of [top, top + collar - line]) pen.fillRect(x, y, width, line);
        pen.fillStyle = "#ffe28a";
        for (let along = 0.33 * usual; along < width - 0.1 * usual; along += 0.25 * usual) {
            pen.beginPath();
            pen.arc(x + along, top + collar / 2, 1.3 * line, 0, 2 * Math.PI);
            pen.fill();
        }
    };
    block(line, 0, top - collar);
    block(line, bottom, frame.ground);
    ring(top - collar);
    ring(bottom);
}
