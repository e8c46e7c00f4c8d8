import { picture } from "../../../base/art/pictures.ts";
import type { Brief, Land, StageMark } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { landPicture, propsOf } from "../scenery.ts";
import { Stop } from "./stop.ts";

/** How far across the trail each of a land's stages is, in percent. It starts and ends in the middle. */
const ACROSS = [44, 22, 30, 62, 80, 66, 30, 20, 42, 62];

/** One land's stretch of the map: its horizon, and under that a winding trail of stages. */
export class Trail {
    private readonly horizon = create("div", "horizon");
    private readonly stops: Stop[];
    private readonly earned = create("b", "");
    private readonly way = create("div", "way");
    private readonly props = create("div", "props");
    readonly root: HTMLElement;

    constructor(
        readonly land: Land,
        private readonly briefs: Brief[],
        choose: (stage: number) => void,
    ) {
        this.stops = briefs.map((brief, index) => new Stop(brief, ACROSS[index] ?? 50, () => choose(brief.number)));
        const list = create("ol", "stops", ...this.stops.map(({ root }) => root));
        const sign = create("h3", "pill", phrase(land), create("i", "star lit"), this.earned);
        this.horizon.append(sign);
        this.root = create(
            "section",
            `trail land-${land}`,
            this.horizon,
            create("div", "ground", this.props, this.way, list),
        );
    }

    get hasScenery(): boolean {
        return this.horizon.childElementCount > 1;
    }

    /** For when its land has come. */
    addScenery(): void {
        this.horizon.prepend(landPicture(this.land));
        const props = propsOf(this.land);
        const place = (rem: number, row: number, index: number): HTMLElement => {
            const prop = picture(props[index % props.length] ?? "");
            prop.style.cssText = `--x:${rem};--row:${row};--size:${2.4 + (index % 3) * 0.5}`;
            return prop;
        };
        // One stands across from each bend, and a wide screen has more to each side.
        for (const [row, across] of ACROSS.slice(0, this.briefs.length - 1).entries()) {
            const [side, jitter] = [across + (ACROSS[row + 1] ?? 0) > 100 ? -1 : 1, (row * 7) % 5];
            this.props.append(
                place(side * (9.2 - jitter / 3), row + 1, row),
                place(-side * (14 + jitter * 2), row + 0.7, row + 2),
                place(side * (27 - jitter * 2), row + 1.2, row + 4),
            );
        }
    }

    /** `marks` are those of all stages. */
    draw(marks: StageMark[], here: number): void {
        const own = this.briefs.map(({ number }) => marks[number - 1]);
        this.earned.textContent = `${own.reduce((sum, mark) => sum + (mark?.stars ?? 0), 0)}/${3 * own.length}`;
        for (const stop of this.stops) {
            const mark = marks[stop.brief.number - 1];
            if (mark) stop.draw(mark, stop.brief.number === here);
        }
        const open = own.filter((mark) => mark?.isOpen).length;
        const paths = `<path d="${curve(own.length)}"/><path class="walked" d="${curve(open)}"/>`;
        this.way.innerHTML = `<svg viewBox="0 0 100 ${own.length}" preserveAspectRatio="none">${paths}</svg>`;
    }
}

/** From the land's gate through its first `count` stages, one unit down for each. */
function curve(count: number): string {
    const bends = ACROSS.slice(0, count).map((x, index) => `S${x} ${index === 0 ? 0.1 : index} ${x} ${index + 0.5}`);
    return count > 0 ? `M50 0${bends.join("")}` : "";
}
