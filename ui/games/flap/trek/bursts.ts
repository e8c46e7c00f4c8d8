import { isMotionReduced } from "../../../base/art/motion.ts";
import { isShed } from "../../../base/art/shedding.ts";
import type { FlightView, TrekEvent, TrekScene } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import type { Picture } from "../stage/cutout.ts";
import type { Pen } from "../stage/easel.ts";
import { INK, pointAt, type Shot } from "./course.ts";

interface Burst {
    colour: string;
    words: string;
    /** How long it lasts, and when it began, in milliseconds. */
    life: number;
    at: number;
    y: number;
    distance: number;
}

const SPARKS = 9;
const SPARK_MS = 450;

function lookOf({ type }: TrekEvent, trek: TrekScene): Pick<Burst, "colour" | "words" | "life"> | undefined {
    if (type === "starTaken") return { colour: "#ffd84a", words: `+${trek.starPoints}`, life: 700 };
    if (type === "shieldTaken") return { colour: "#a8e4ff", words: say("trekShieldHint"), life: 1500 };
    return type === "shieldSpent" ? { colour: "#a8e4ff", words: "", life: SPARK_MS } : undefined;
}

/** A ring of them, which widens as they shrink. `spread` goes from 0 to 1. */
function sparks(colour: string, spread: number, unit: number): Picture {
    const [reach, radius] = [(0.04 + 0.07 * Math.sqrt(spread)) * unit, 0.011 * unit * (1 - spread)];
    const paint = (pen: Pen): void => {
        pen.fillStyle = colour;
        for (let spark = 0; spark < SPARKS; spark++) {
            const turn = (2 * Math.PI * spark) / SPARKS;
            pen.beginPath();
            pen.arc(reach * Math.cos(turn), reach * Math.sin(turn), radius, 0, 2 * Math.PI);
            pen.fill();
        }
    };
    return { box: [-0.112 * unit, -0.112 * unit, 0.224 * unit, 0.224 * unit], isLive: true, paint };
}

/** The sparks and words that answer a pickup or a spent shield. */
export class Bursts {
    private bursts: Burst[] = [];

    note({ bird, distance }: FlightView, trek: TrekScene, now: number): void {
        this.bursts = this.bursts.filter(({ at, life }) => now - at < life);
        for (const event of trek.events) {
            const look = lookOf(event, trek);
            if (look) this.bursts.push({ ...look, at: now, y: bird.y, distance });
        }
    }

    draw({ stage, frame, flight }: Shot, now: number): void {
        const { unit } = frame;
        for (const { colour, words, life, at, y: height, distance } of this.bursts) {
            const [age, spread] = [(now - at) / life, (now - at) / SPARK_MS];
            const [x, y] = pointAt(frame, flight.bird.x, height);
            if (spread < 1 && !isMotionReduced() && !isShed("particles")) {
                const left = x - (flight.distance - distance) * unit;
                stage.put("sparks", () => sparks(colour, spread, unit), left, y);
            }
            if (!words) continue;
            const opacity = Math.max(0, Math.min(1, 4 * (1 - age)));
            const risen = 0.08 + (isMotionReduced() ? 0 : 0.04 * Math.sqrt(age));
            stage.label(words, x, y - risen * unit, (words.length > 3 ? 0.038 : 0.052) * unit, [colour, INK], opacity);
        }
    }
}
