import type { FlapScene } from "../base/bridge/types.ts";
import type { Frame } from "./frame.ts";

/** Bands across a pipe from left to right: where each starts, and its colour. */
const DAY = ["#8c2f45", "#ff8f7e", "#ffc4ac", "#ff8f7e", "#f56a62", "#d94c58", "#8c2f45"];
const NIGHT = ["#3a1f5c", "#d777c4", "#f7b4e4", "#d777c4", "#b659b4", "#8f429f", "#3a1f5c"];
const BANDS = [0, 0.035, 0.14, 0.25, 0.45, 0.78, 0.965, 1];
const COLLAR = 0.05;
/** How far a pair travels while it closes in, on a screen wide enough to see it arrive. */
const ENTRANCE = 0.1;

export function drawPipes(pen: CanvasRenderingContext2D, frame: Frame, scene: FlapScene, isNight: boolean): void {
    const colours = isNight ? NIGHT : DAY;
    const [width, collar] = [Math.round(scene.pipeWidth * frame.unit), Math.round(COLLAR * frame.unit)];
    const line = Math.max(1, Math.round(0.035 * width));
    const block = (x: number, across: number, top: number, bottom: number): void => {
        colours.forEach((colour, index) => {
            const [from = 0, to = 0] = [index, index + 1].map((edge) => Math.round((BANDS[edge] ?? 0) * across));
            pen.fillStyle = colour;
            pen.fillRect(x + from, top, to - from, bottom - top);
        });
    };
    const ring = (x: number, top: number): void => {
        block(x, width, top, top + collar);
        for (const y of [top, top + collar - line]) pen.fillRect(x, y, width, line);
        pen.fillStyle = "#ffe28a";
        for (const along of [0.33, 0.58, 0.83]) {
            pen.beginPath();
            pen.arc(x + along * width, top + collar / 2, 1.3 * line, 0, 2 * Math.PI);
            pen.fill();
        }
    };

    for (const pipe of scene.pipes) {
        const x = Math.round(frame.left + pipe.x * frame.unit);
        if (x + width < 0) continue;
        // A phone sees a pair slide over its edge. A wide screen sees it spring out at the same moment.
        const away = frame.left > line ? Math.max(0, 1 - (scene.width - pipe.x) / ENTRANCE) ** 3 : 0;
        const top = Math.round((frame.top + pipe.gapTop * frame.unit) * (1 - away));
        const bottom = Math.round((frame.top + pipe.gapBottom * frame.unit) * (1 - away) + frame.ground * away);
        block(x + line, width - 2 * line, 0, top - collar);
        block(x + line, width - 2 * line, bottom, frame.ground);
        ring(x, top - collar);
        ring(x, bottom);
    }
}
