import type { RacerView } from "../../../../base/bridge/types.ts";
import { PLAYER_COLOURS } from "../../../../base/together/colours.ts";
import type { Pose } from "../../stage/cutout.ts";
import type { Pen } from "../../stage/easel.ts";
import type { Stage } from "../../stage/stage.ts";
import { INK } from "../shot.ts";

export function colourOf(player: number): string {
    return PLAYER_COLOURS[player] ?? INK;
}

/** A disc with a white rim and a dark edge, so that it stands out from any sky. */
function drawDisc(stage: Stage, colour: string, x: number, y: number, radius: number, pose?: Pose): void {
    const paint = (pen: Pen): void => {
        const rings = [INK, "#fff", colour];
        for (const [at, fill] of rings.entries()) {
            pen.beginPath();
            pen.arc(0, 0, radius * (1 - 0.06 * at), 0, 2 * Math.PI);
            Object.assign(pen, { fillStyle: fill }).fill();
        }
    };
    const reach = Math.ceil(radius);
    stage.put(`disc ${colour} ${reach}`, () => ({ box: [-reach, -reach, 2 * reach, 2 * reach], paint }), x, y, pose);
}

/** What stands for a player: their figure, on their colour. */
export function drawBadge(stage: Stage, racer: RacerView, x: number, y: number, radius: number, pose: Pose = {}): void {
    drawDisc(stage, colourOf(racer.player), x, y, radius, { ...pose, angle: 0 });
    stage.emoji(racer.figure, x, y, 1.3 * radius, { ...pose, outline: "#fff", isUpright: true });
}
