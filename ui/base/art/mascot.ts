import { create } from "../dom.ts";
import { flourish } from "./motion.ts";
import { svgUrl, whenShown } from "./pictures.ts";
import { whenWanted } from "./worn.ts";

const INK = "#4a2a3c";
const line = (path: string, width = 4, colour = INK): string =>
    `<path d='${path}' fill='none' stroke='${colour}' stroke-width='${width}'/>`;
const shape = (path: string, fill: string, stroke = INK): string =>
    `<path d='${path}' fill='${fill}' stroke='${stroke}'/>`;
const oval = (x: number, y: number, across: number, down: number, fill: string, stroke = "none"): string =>
    `<ellipse cx='${x}' cy='${y}' rx='${across}' ry='${down}' fill='${fill}' stroke='${stroke}'/>`;
const eye = (x: number, size = 1): string =>
    oval(x, 61, 5.5 * size, 7.5 * size, INK) + oval(x + 1.6, 58, 2.3, 2.6, "#fff");
const arms = (path: string): string => line(path, 13) + line(path, 7, "#ffcf3f");

const EYES = eye(45) + eye(75);
const GRIN = shape("M47 75q13 4 26 0q-1 16-13 16t-13-16z", "#8a2b45") + oval(60, 86, 6, 3.4, "#ff7d92");
const GLAD_EYES = line("M38 64q7-12 14 0M68 64q7-12 14 0");
const cheek = (x: number, way: number): string =>
    shape(`M${x} 65c${way * 25}-2 ${way * 25} 31 0 29`, "#ffd84a") + oval(x + way * 7, 79, 7, 5, "#ff8f7a");
const ARMS = { down: "M24 78 12 90M96 78l12 12", up: "M24 62 9 42M96 62l15-20", wave: "M24 78 12 90M96 64l15-18" };

/** The arms and the face of each. */
const MOODS = {
    happy: [ARMS.wave, EYES + GRIN],
    content: [ARMS.down, EYES + line("M50 77q10 10 20 0")],
    joy: [ARMS.up, GLAD_EYES + GRIN],
    gape: [
        ARMS.up,
        `<g transform='translate(0 -12)'>${EYES}</g>${oval(60, 81, 20, 19, "#8a2b45", INK)}${oval(60, 92, 12, 6.5, "#ff7d92")}`,
    ],
    munch: [ARMS.down, GLAD_EYES + cheek(29, -1) + cheek(91, 1) + line("M50 79q5 7 10 0q5 7 10 0", 3.4)],
    chew: [ARMS.down, GLAD_EYES + cheek(91, 1) + line("M53 81q8 6 14-2", 3.4)],
    wink: [ARMS.wave, eye(45) + line("M68 62q7-7 14 0M49 77q12 10 23-2")],
    amazed: [ARMS.up, eye(45, 1.2) + eye(75, 1.2) + oval(60, 83, 5.5, 7, "#8a2b45", INK)],
    sad: [
        ARMS.down,
        EYES + line("M37 50l13-5M83 50l-13-5M52 84q8-7 16 0", 3.4) + shape("M84 68q7 11 0 12t0-12", "#6cd0ff", "none"),
    ],
    ouch: [ARMS.up, line("M39 55l12 6-12 6M81 55l-12 6 12 6M48 83l6-4 6 4 6-4 6 4")],
    asleep: [
        ARMS.down,
        line("M38 62q7 8 14 0M68 62q7 8 14 0") + oval(60, 81, 4, 3, INK) + line("M96 12h13l-13 14h13", 4, "#fff"),
    ],
};

export type Mood = keyof typeof MOODS;

const SPROUT = shape("M60 26Q42 26 38 10q20-2 22 16", "#47cf6c") + shape("M60 26Q62 4 86 5 84 26 60 26", "#7be37f");
const BODY = [
    oval(45, 108, 12, 7, "#ff8a3d", INK),
    oval(75, 108, 12, 7, "#ff8a3d", INK),
    oval(60, 66, 43, 41, "#ffb52e", INK),
    oval(58, 62, 38.5, 35, "#ffd84a"),
    line("M30 50q5-12 17-16", 5, "#fff6c4"),
    oval(33, 75, 7, 4.5, "#ff8f7a"),
    oval(87, 75, 7, 4.5, "#ff8f7a"),
].join("");

let hatId: string | undefined;
let hat = "";
const listeners: (() => void)[] = [];
const hats = whenWanted(
    () => import("../wardrobe/hats.ts"),
    () => dressMascot(hatId),
);

/** Every Pip wears this hat, once its picture has come. */
export function dressMascot(id: string | undefined): void {
    hatId = id;
    const drawing = (id && hats()?.hatOf(id)) ?? "";
    if (drawing === hat) return;
    hat = drawing;
    for (const listener of listeners) listener();
}

/** Calls back now, and at each change of hat. */
export function onDressed(listener: () => void): void {
    listeners.push(listener);
    listener();
}

/** As the inside of an SVG that is 120 units square. A hat takes the place of the sprout. */
export function figure(mood: Mood, wearing = hat): string {
    const [pose = "", face] = MOODS[mood];
    const drawing = `${arms(pose)}${wearing ? BODY + wearing : SPROUT + BODY}${face}`;
    return `<g stroke-width='3' stroke-linecap='round' stroke-linejoin='round'>${drawing}</g>`;
}

/** As a URL. */
export function portrait(mood: Mood): string {
    return svgUrl(figure(mood), 120);
}

/** Pip, the arcade's mascot: a sprouting emoji who feels what the player does. */
export class Mascot {
    private readonly image = Object.assign(create("img", ""), { alt: "", draggable: false });
    readonly root = create("i", "mascot", this.image);
    private timer = 0;

    constructor(private usual: Mood) {
        whenShown(this.root, () => this.show(this.usual));
        onDressed(() => {
            if (this.root.dataset.mood) this.image.src = portrait(this.root.dataset.mood as Mood);
        });
    }

    /** Until it is told otherwise. */
    feel(mood: Mood): void {
        clearTimeout(this.timer);
        this.usual = mood;
        this.show(mood);
    }

    /** With a hop, and only for a moment. */
    react(mood: Mood, ms = 900): void {
        clearTimeout(this.timer);
        this.show(mood);
        this.hop();
        this.timer = setTimeout(() => this.show(this.usual), ms);
    }

    hop(): void {
        flourish(
            this.image,
            ["scale(1.12, 0.84)", "translateY(-16%) scale(0.95, 1.06)", "scale(1.05, 0.95)", "none"],
            340,
        );
    }

    private show(mood: Mood): void {
        if (this.root.dataset.mood === mood) return;
        this.root.dataset.mood = mood;
        this.image.src = portrait(mood);
    }
}
