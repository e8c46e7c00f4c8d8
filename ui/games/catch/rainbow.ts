import { isHighContrast, isMotionReduced, play } from "../../base/art/motion.ts";
import type { Point, Sky } from "../../base/bridge/types.ts";
import { type Phrase, phrase } from "../../base/text/text.ts";
import type { Playfield } from "./playfield.ts";
import { ribbon, towards } from "./ribbon.ts";

/** Two catches are of one slide if they are this near, in time and in field units. */
const [LONGEST_GAP_MS, LONGEST_STEP] = [380, 1100];
const SHORTEST_SLIDE = 3;
/** A longer one shows only its end. */
const MOST_POINTS = 16;
/** The sky above this is kept for a mode's own words. Pip then shouts under the slide. */
const HIGHEST_SHOUT = 1300;
const SHOWN_MS = 1300;
const PRAISE: [least: number, words: Phrase][] = [
    [8, "whatAFeast"],
    [5, "tasty"],
    [SHORTEST_SLIDE, "yum"],
];

/** A good slide leaves a rainbow, and Pip praises it. It goes by the catches alone, so keys and replays have it too. */
export class Rainbow {
    private catches: Point[] = [];
    private lastAt = 0;
    private shown: Element | undefined;
    private shout: Element | undefined;

    constructor(private readonly playfield: Playfield) {}

    draw({ events, travel }: Sky): void {
        const before = this.catches[this.catches.length - 1];
        for (const event of events) {
            if (event.type === "stung") this.catches = [];
            if (event.type === "caught") this.follow(event.at, travel);
        }
        const praise = PRAISE.find(([least]) => this.catches.length >= least);
        if (!praise || this.catches[this.catches.length - 1] === before) return;
        if (!isHighContrast()) this.paint(this.catches.slice(-MOST_POINTS));
        this.praise(praise[1]);
    }

    private follow(at: Point, travel: number): void {
        const last = this.catches[this.catches.length - 1];
        const isNear = last && Math.hypot(at.x - last.x, at.y - last.y) <= LONGEST_STEP;
        if (!isNear || Math.abs(travel - this.lastAt) > LONGEST_GAP_MS) [this.catches, this.shown] = [[], undefined];
        this.catches.push(at);
        this.lastAt = travel;
    }

    private paint(catches: Point[]): void {
        const { behind, scale } = this.playfield;
        const beyond = ([end, next]: Point[]): Point[] => (end && next ? [towards(end, next, -0.9)] : []);
        const course = [...beyond(catches), ...catches, ...beyond(catches.slice(-2).reverse())];
        if (this.shown) behind.drop(this.shown);
        this.shown = behind.add(ribbon(course, 260 + 22 * Math.min(catches.length, 9), scale));
        behind.keep(this.shown, play(this.shown, [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], SHOWN_MS));
    }

    private praise(words: Phrase): void {
        const { behind, scale, pip } = this.playfield;
        if (this.shout) behind.drop(this.shout);
        const shout = behind.add(phrase(words, "outlined shout"));
        const above = Math.min(...this.catches.slice(-MOST_POINTS).map(({ y }) => y)) - 1150;
        const top = above > HIGHEST_SHOUT ? above : pip.mouth.y - 1350;
        shout.style.cssText = `top:${top * scale}px;--radius:${340 * scale}`;
        const keyframes = [
            { transform: `rotate(-5deg) scale(${isMotionReduced() ? 1 : 1.3})`, easing: "ease-out" },
            { transform: "rotate(-5deg) scale(1)", offset: 0.12 },
            { transform: "rotate(-5deg) scale(1)", offset: 0.88, easing: isMotionReduced() ? "step-end" : "ease-in" },
            { transform: "rotate(-5deg) scale(0)" },
        ];
        behind.keep(shout, play(shout, keyframes, SHOWN_MS));
        this.shout = shout;
    }
}
