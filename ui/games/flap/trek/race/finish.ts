import type { RacerView, TrekStretch } from "../../../../base/bridge/types.ts";
import type { Picture } from "../../stage/cutout.ts";
import type { Pen } from "../../stage/easel.ts";
import { INK, type Shot } from "../shot.ts";
import { drawBadge } from "./badge.ts";

export const FLAG = "🏁";
/** The side of a square of the finish line, and the length of the track that shows how near it is. */
const [SQUARE, TRACK] = [0.03, 0.36];

/** It is no danger, so a wide screen shows it from afar. */
export function drawFinishLine({ stage, frame }: Shot, { gate }: TrekStretch): void {
    const [x, side] = [frame.left + gate * frame.unit, Math.round(SQUARE * frame.unit)];
    if (x > frame.width || x + 3 * side < 0) return;
    const paint = (pen: Pen): void => {
        Object.assign(pen, { fillStyle: "#fff" }).fillRect(0, 0, 3 * side, frame.ground);
        pen.fillStyle = INK;
        for (let square = 0; square < (3 * frame.ground) / side + 3; square += 2)
            pen.fillRect((square % 3) * side, Math.floor(square / 3) * side, side, side);
    };
    stage.put("finish", () => ({ box: [0, 0, 3 * side, frame.ground], paint }), x, 0, { opacity: 0.85 });
}

/** On the ground: the leader's way to the flag. */
export function drawTrack({ stage, frame }: Shot, leader: RacerView, progress: number, opacity: number): void {
    const { unit } = frame;
    const [length, y] = [TRACK * unit, frame.ground + 0.012 * unit];
    const left = (frame.width - length) / 2;
    stage.put("track", () => track(length, 0.022 * unit), left, y, { opacity });
    stage.emoji(FLAG, left + length + 0.02 * unit, y, 0.07 * unit, { outline: "#fff", isUpright: true, opacity });
    drawBadge(stage, leader, left + progress * length, y, 0.028 * unit, { opacity });
}

function track(length: number, thickness: number): Picture {
    const paint = (pen: Pen): void => {
        pen.moveTo(0, 0);
        pen.lineTo(length, 0);
        Object.assign(pen, { strokeStyle: INK, lineWidth: thickness, lineCap: "round" }).stroke();
        Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.55 * thickness }).stroke();
    };
    return { box: [-thickness, -thickness, length + 2 * thickness, 2 * thickness], paint };
}
