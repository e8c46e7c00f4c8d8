import { isHighContrast } from "../../../base/art/motion.ts";
import { bitmap } from "../../../base/art/surface.ts";
import { COLLAR, placePair } from "../pipes.ts";
import { pointAt, type Shot } from "./course.ts";
import { strengthOf } from "./twists.ts";

const DARK = "#060618";
const [DEEPEST, DEEPEST_IN_HIGH_CONTRAST] = [0.92, 0.7];
/** The light fades out between these shares of its reach. */
const [FULL_LIGHT, NO_LIGHT] = [0.55, 1.25];
const LAMP = 0.04;

/** A square with a round gradient in it. */
function glow(radius: number, stops: [number, string][]): HTMLCanvasElement {
    return bitmap(2 * radius, 2 * radius, (pen) => {
        const gradient = pen.createRadialGradient(radius, radius, 0, radius, radius, radius);
        for (const stop of stops) gradient.addColorStop(...stop);
        pen.fillStyle = gradient;
        pen.fillRect(0, 0, 2 * radius, 2 * radius);
    });
}

/** The dark around the bird, and the lamps that mark each gap in it. It is for one size of canvas. */
export class Darkness {
    private pool: HTMLCanvasElement | undefined;
    private lamp: HTMLCanvasElement | undefined;

    draw(shot: Shot): void {
        const strength = strengthOf("dark", shot.trek);
        if (strength === 0) return;
        shot.surface.pen.globalAlpha = (isHighContrast() ? DEEPEST_IN_HIGH_CONTRAST : DEEPEST) * strength;
        this.drawDark(shot);
        shot.surface.pen.globalAlpha = strength;
        this.drawLamps(shot);
        shot.surface.pen.globalAlpha = 1;
    }

    private drawDark({ surface: { pen }, frame, flight, trek }: Shot): void {
        const radius = Math.round(NO_LIGHT * trek.light * frame.unit);
        this.pool ??= glow(radius, [
            [FULL_LIGHT / NO_LIGHT, `${DARK}00`],
            [1, DARK],
        ]);
        const [x, y] = pointAt(frame, flight.bird.x, flight.bird.y);
        const [left, top, side] = [Math.round(x) - radius, Math.round(y) - radius, 2 * radius];
        pen.drawImage(this.pool, left, top);
        pen.fillStyle = DARK;
        pen.fillRect(0, top - frame.height, frame.width, frame.height);
        pen.fillRect(0, top + side, frame.width, frame.height);
        pen.fillRect(left - frame.width, top, frame.width, side);
        pen.fillRect(left + side, top, frame.width, side);
    }

    private drawLamps({ surface: { pen }, frame, flight, trek }: Shot): void {
        const [radius, inset] = [Math.round(LAMP * frame.unit), (COLLAR * frame.unit) / 2];
        this.lamp ??= glow(radius, [
            [0.24, "#fffbe0"],
            [0.3, "#ffb64ca0"],
            [1, "#ff9a3c00"],
        ]);
        for (const pipe of trek.pipes.filter(({ twists }) => twists.includes("dark"))) {
            const { x, width, top, bottom } = placePair(frame, flight, pipe.shape);
            for (const across of [x + inset, x + width - inset]) {
                for (const y of [top - inset, bottom + inset]) pen.drawImage(this.lamp, across - radius, y - radius);
            }
        }
    }
}
