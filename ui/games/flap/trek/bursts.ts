import { isMotionReduced } from "../../../base/art/motion.ts";
import { isShed } from "../../../base/art/shedding.ts";
import type { BirdView, TrekCourse, TrekEvent } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import type { Flight } from "../bird.ts";
import type { Picture } from "../stage/cutout.ts";
import type { Pen } from "../stage/easel.ts";
import { INK, pointAt, type Shot } from "./shot.ts";

interface Burst {
    colour: string;
    words: string;
    /** How long it lasts, and when it began, in milliseconds. */
    life: number;
    at: number;
    bird: BirdView;
    distance: number;
}

const SPARKS = 9;
const SPARK_MS = 450;

const isHint = (words: string): boolean => words.length > 3;

function lookOf({ type }: TrekEvent, course: TrekCourse): Pick<Burst, "colour" | "words" | "life"> | undefined {
    if (type === "starTaken") return { colour: "#ffd84a", words: `+${course.starPoints}`, life: 700 };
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

    /** A hint that is showing is not repeated for another bird. */
    note(event: TrekEvent, { bird, distance }: Flight, course: TrekCourse, now: number): void {
        const look = lookOf(event, course);
        if (!look) return;
        this.bursts = this.bursts.filter(({ at, life }) => now - at < life);
        const isRepeat = isHint(look.words) && this.bursts.some(({ words }) => words === look.words);
        this.bursts.push({ ...look, words: isRepeat ? "" : look.words, at: now, bird, distance });
    }

    draw({ stage, frame, world, course }: Shot, now: number): void {
        const { unit } = frame;
        for (const { colour, words, life, at, bird, distance } of this.bursts) {
            const [age, spread] = [(now - at) / life, (now - at) / SPARK_MS];
            if (spread < 1 && !isMotionReduced() && !isShed("particles")) {
                const place = pointAt(frame, bird.x - (world.distance - distance), bird.y);
                stage.put("sparks", () => sparks(colour, spread, unit), ...place);
            }
            if (!words || age >= 1) continue;
            const risen = 0.08 + (isMotionReduced() ? 0 : 0.04 * Math.sqrt(age));
            const [x, size] = isHint(words) ? [course.front, 0.038] : [bird.x, 0.052];
            const place = pointAt(frame, x, bird.y - risen);
            stage.label(words, ...place, size * unit, [colour, INK], Math.min(1, 4 * (1 - age)));
        }
    }
}
