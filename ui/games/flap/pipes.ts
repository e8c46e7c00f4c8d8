import type { PipeView } from "../../base/bridge/types.ts";
import type { Frame } from "./frame.ts";
import type { Picture } from "./stage/cutout.ts";
import type { Pen } from "./stage/easel.ts";
import type { Stage } from "./stage/stage.ts";

/** Where each band starts, on a pipe of the usual width. */
const BANDS = [0, 0.035, 0.14, 0.25, 0.45, 0.78, 0.965, 1];
const USUAL_WIDTH = 0.12;
/** A longer pipe has its extra length in this band. */
const STRETCHED_BAND = 4;
export const COLLAR = 0.05;
/** How far a pair travels while it closes in, on a screen wide enough to see it arrive. */
const ENTRANCE = 0.1;
/** No pipe reaches further into the world than this, so all are painted this long. */
const LONGEST = 0.65;

export interface PipeStyle {
    /** Of the bands across it, from left to right. */
    colours: string[];
    /** It is built of blocks, in courses that start at its lip. */
    hasMasonry?: boolean;
}

/** A pair of pipes on the stage. `top` and `bottom` are its gap's. */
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

/** The ground is drawn afterwards, and hides the foot of the lower pipe. */
export function drawPair(stage: Stage, frame: Frame, pair: Pair, style: PipeStyle, opacity = 1): void {
    const { x, width, top, bottom } = pair;
    if (x + width < 0) return;
    const key = `pipe ${width} ${style.colours} ${style.hasMasonry}`;
    const length = Math.round(LONGEST * frame.unit);
    const upper = (): Picture => pipe(frame.unit, width, -Math.round(frame.top) - length, style);
    stage.put(`upper ${key}`, upper, x, top, { opacity });
    stage.put(key, () => pipe(frame.unit, width, length, style), x, bottom, { opacity });
}

/** It runs from its lip, at 0, to `end`, which is above that for an upper pipe. */
function pipe(unit: number, width: number, end: number, { colours, hasMasonry }: PipeStyle): Picture {
    const [usual, collar] = [Math.min(width, Math.ceil(USUAL_WIDTH * unit)), Math.round(COLLAR * unit)];
    const [line, length] = [Math.max(1, Math.round(0.035 * usual)), Math.abs(end)];
    const paint = (pen: Pen): void => {
        const block = (inset: number, height: number): void => {
            const edge = (index: number): number =>
                Math.round((BANDS[index] ?? 0) * (usual - 2 * inset)) + (index > STRETCHED_BAND ? width - usual : 0);
            colours.forEach((colour, index) => {
                pen.fillStyle = colour;
                pen.fillRect(inset + edge(index), 0, edge(index + 1) - edge(index), height);
            });
        };
        pen.scale(1, Math.sign(end));
        block(line, length);
        block(0, collar);
        for (const y of [0, collar - line]) pen.fillRect(0, y, width, line);
        pen.fillStyle = "#ffe28a";
        for (let along = 0.33 * usual; along < width - 0.1 * usual; along += 0.25 * usual) {
            pen.beginPath();
            pen.arc(along, collar / 2, 1.3 * line, 0, 2 * Math.PI);
            pen.fill();
        }
        if (hasMasonry) paintMasonry(pen, unit, width, length);
    };
    return { box: [0, Math.min(0, end), width, length], paint };
}

function paintMasonry(pen: Pen, unit: number, width: number, length: number): void {
    const [height, joint] = [Math.round(COLLAR * unit), Math.ceil(0.003 * unit)];
    pen.fillStyle = "#1b144a30";
    for (let row = 1; row * height < length; row++) {
        pen.fillRect(2 * joint, row * height, width - 4 * joint, joint);
        for (let along = row % 2 ? 0.25 : 0.125; along < 1; along += 0.25) {
            pen.fillRect(Math.round(along * width), row * height + joint, joint, height - joint);
        }
    }
}
