import type { Look } from "../../base/art/look.ts";
import { isHighContrast, isMotionReduced, moveOnce, play } from "../../base/art/motion.ts";
import { mainColour, svgImage } from "../../base/art/pictures.ts";
import { isShed } from "../../base/art/shedding.ts";
import type { Point, Sprite } from "../../base/bridge/types.ts";
import type { Effects } from "./effects.ts";
import { TOSS_MS } from "./pip.ts";
import { reuse, reuseSprite } from "./spares.ts";
import { brief, translation } from "./transforms.ts";

/** Beyond this many things behind the flights, a catch leaves no mark. */
const MOST_MARKS = 22;
const [MARK_MS, BRIEF_MARK_MS] = [1500, 640];
/** What is tossed has these sizes on its way, in radii. */
const TOSS_SIZES = [1.7, 1.9, 1.7, 1.45, 1.2, 0];
const SPLAT =
    "M0-7C3-7 3-15 7-13S5-6 7-4s9-3 9 1-8 2-9 5 6 7 3 9-5-5-8-4-1 8-5 7 1-7-2-9-8 3-9-1 7-3 7-6-7-6-4-9 7 4 11 3" +
    "M12-16h0M19 4h0M5 17h0M-16 11h0M-17-7h0M-3-14h0";

/** What becomes of a good catch, behind the emoji that are still in the air. */
export class Meals {
    /** In CSS pixels per field unit. */
    scale = 1;
    /** The latest catches. */
    eaten: string[] = [];
    private readonly marks = new Map<string, Element>();

    constructor(
        private readonly effects: Effects,
        private readonly look: () => Look,
    ) {}

    remember({ emoji }: Sprite): void {
        this.eaten = [...this.eaten.slice(-13), emoji];
    }

    /** A splash of its juice stays where it was. */
    mark({ emoji, radius }: Sprite, { x, y }: Point, isCrowded: boolean): void {
        if (isHighContrast() || isShed("particles") || this.effects.count > MOST_MARKS) return;
        const pattern = this.marks.get(emoji) ?? splat(emoji);
        this.marks.set(emoji, pattern);
        const mark = this.effects.add(reuse(pattern, () => pattern.cloneNode() as Element));
        const [across, down] = [Math.sign(Math.random() - 0.5), Math.sign(Math.random() - 0.5)];
        const pose = (drip: number, radii: number): string => {
            const size = brief((radii * radius * this.scale) / 32);
            return `${translation(x, y + drip * radius, this.scale)} scale(${across * size},${down * size})`;
        };
        const duration = isCrowded ? BRIEF_MARK_MS : MARK_MS;
        if (isMotionReduced()) {
            const fading = [1, 1, 0].map((opacity) => ({ opacity, transform: pose(0, 3.4) }));
            this.effects.keep(mark, play(mark, fading, duration));
        } else {
            const transforms = [pose(0, 2), pose(0, 3.4), pose(0.2, 3.1), pose(0.4, 0)];
            this.effects.keep(mark, moveOnce(mark, { transforms, offsets: [0, 0.08, 0.8, 1] }, duration));
        }
    }

    /** It flies in an arc that is `lift` above the straight way at its middle, and vanishes at the end. */
    toss(emoji: string, radius: number, from: Point, to: Point, lift = 550, duration = TOSS_MS): Element | undefined {
        if (isMotionReduced()) return undefined;
        const morsel = this.effects.add(reuseSprite(emoji, this.look(), "emoji morsel"));
        const transforms = TOSS_SIZES.map((radii, index) => {
            const share = Math.min(1, index / 4);
            const x = from.x + (to.x - from.x) * share;
            const y = from.y + (to.y - from.y) * share - lift * 4 * share * (1 - share);
            const turn = share * (to.x < from.x ? -200 : 200);
            return `${translation(x, y, this.scale)} rotate(${turn}deg) scale(${brief((radii * radius * this.scale) / 32)})`;
        });
        this.effects.keep(morsel, moveOnce(morsel, { transforms, offsets: [0, 0.225, 0.45, 0.675, 0.9, 1] }, duration));
        return morsel;
    }
}

/** Paler than the fruit, or a strawberry's would look like blood. */
function splat(emoji: string): HTMLElement {
    const juice = mainColour(emoji).replace(/\w\w/g, (hex) =>
        Math.round(Number.parseInt(hex, 16) * 0.62 + 96).toString(16),
    );
    const layer = (colour: string, width: number): string =>
        `<path d='${SPLAT}' fill='${colour}' stroke='${colour}' stroke-width='${width}' stroke-linecap='round'/>`;
    const drawing = `<g transform='translate(22 22)' opacity='.85'>${layer("#fff", 4.4)}${layer(juice, 2.6)}</g>`;
    return Object.assign(svgImage(drawing, 44), { className: "splat" });
}
