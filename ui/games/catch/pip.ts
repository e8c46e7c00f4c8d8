import type { Look } from "../../base/art/look.ts";
import { figure, type Mood, onDressed } from "../../base/art/mascot.ts";
import { isMotionReduced, move } from "../../base/art/motion.ts";
import { svgUrl } from "../../base/art/pictures.ts";
import type { Field, Point } from "../../base/bridge/types.ts";
import { create, onChange, show } from "../../base/dom.ts";

/** How long a catch takes to reach Pip. */
export const TOSS_MS = 400;
/** In field units. */
const [SIZE, ABOVE_EDGE] = [900, 170];
const SWELLINGS = 4;
const GULP_MS = 130;
/** They lie side by side in one picture, which the compositor slides behind a window. So a face costs no frame. */
const FACES = ["happy", "gape", "munch", "chew", "joy", "ouch", "amazed"] as const satisfies Mood[];

/** A moment of an act: its time, the face from then on, and the transform that the body has reached. */
export type Beat = [ms: number, face: (typeof FACES)[number], pose?: string];

const [SQUASH, STRETCH] = ["scale(1.2,.84)", "scale(.92,1.12)"];
const flinch = (way: number): string => `translateX(${way * 9}%) rotate(${way * 9}deg) scale(.9)`;

/** Pip on the field, behind all that can be caught. */
export class Pip {
    private readonly faces = Object.assign(create("img", ""), { alt: "" });
    private readonly body = create("i", "", this.faces);
    readonly root = create("div", "pip", this.body);
    /** In field units. */
    mouth: Point = { x: 0, y: 0 };
    private readonly acting: Animation[] = [];
    private girth: { transform: string; animation: Animation } | undefined;
    private gulpAt = 0;
    private busyUntil = 0;
    private hats = 0;

    constructor(private readonly look: () => Look) {
        this.leave();
        onDressed(() => this.hats++);
    }

    /** `scale` is in CSS pixels per field unit. */
    rescale(scale: number): void {
        Object.assign(this.root.style, { fontSize: `${SIZE * scale}px`, bottom: `${ABOVE_EDGE * scale}px` });
    }

    /** At a `fullness` of 1 Pip can swell no more. */
    stand({ width, height }: Field, fullness: number): void {
        const swelling = Math.round(Math.min(fullness, 1) * SWELLINGS) / SWELLINGS;
        this.mouth = { x: width / 2, y: height - ABOVE_EDGE - SIZE * (0.3 + 0.13 * swelling) };
        show(this.root, true);
        this.paint(this.look(), this.hats);
        this.swell(swelling);
    }

    leave(): void {
        this.stop();
        this.girth?.animation.finish();
        show(this.root, false);
    }

    /** Pip darts towards a catch with its mouth open, and gulps as it arrives. `way` is -1 for the far left. */
    eat(way: number): void {
        const now = performance.now();
        const [earlier, dart] = [this.gulpAt - now, `translateX(${Math.round(way * 30)}%) ${STRETCH}`];
        this.gulpAt = now + TOSS_MS;
        if (now < this.busyUntil) return;
        const isGulping = earlier > -GULP_MS / 2 && earlier < GULP_MS;
        this.act([
            isGulping ? [0, "munch", SQUASH] : [0, "gape"],
            [isGulping ? earlier + GULP_MS : 60, "gape", dart],
            [TOSS_MS, "munch", STRETCH],
            [TOSS_MS + 90, "munch", SQUASH],
            [TOSS_MS + 260, "chew", "scale(.97,1.04)"],
            [TOSS_MS + 460, "happy"],
        ]);
    }

    react(mood: "ouch" | "joy" | "amazed"): void {
        const poses =
            mood === "ouch"
                ? [flinch(-1), flinch(1), flinch(-0.6), flinch(0.3)]
                : [SQUASH, `translateY(-30%) ${STRETCH}`, "translateY(-34%)", SQUASH];
        this.perform([...poses.map((pose, index): Beat => [index * 110, mood, pose]), [480, mood], [800, "happy"]]);
    }

    /** No catch interrupts it. */
    perform(beats: Beat[]): void {
        this.busyUntil = performance.now() + this.act(beats) - TOSS_MS / 2;
    }

    /** Returns how long it lasts. With less motion only the face changes. */
    private act(beats: Beat[]): number {
        const duration = Math.max(...beats.map(([ms]) => ms));
        const run = (element: Element, easing: string, moments: Beat[], transform: (beat: Beat) => string): number => {
            const offsets = moments.map((beat) => beat[0] / duration);
            return this.acting.push(move(element, { transforms: moments.map(transform), offsets, easing }, duration));
        };
        this.stop();
        const changes = beats.filter(([ms, face], index) => face !== beats[index - 1]?.[1] || ms === duration);
        run(
            this.faces,
            "step-end",
            changes,
            ([, face]) => `translateX(${(-100 * FACES.indexOf(face)) / FACES.length}%)`,
        );
        if (!isMotionReduced()) run(this.body, "ease-out", beats, ([, , pose]) => pose ?? "none");
        return duration;
    }

    private stop(): void {
        for (const animation of this.acting.splice(0)) animation.cancel();
    }

    /** It waits for the catch to arrive. An inline style would make Chromium wait for the main thread's frames. */
    private readonly swell = onChange((swelling: number) => {
        const to = `scale(${1 + 0.56 * swelling},${1 + 0.42 * swelling})`;
        const from = (!isMotionReduced() && this.girth?.transform) || to;
        this.girth?.animation.cancel();
        const animation = move(this.root, { transforms: [from, from, from, to], easing: "ease-out" }, TOSS_MS * 1.5);
        this.girth = { transform: to, animation };
    });

    private readonly paint = onChange((look: Look, _hats: number) => {
        const draw = look.mascot ?? figure;
        const row = FACES.map((face, index) => `<g transform='translate(${index * 120})'>${draw(face)}</g>`);
        this.faces.src = svgUrl(row.join(""), 120, FACES.length);
    });
}
