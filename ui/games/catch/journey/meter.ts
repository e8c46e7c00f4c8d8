import type { Meter, StageAim } from "../../../base/bridge/types.ts";
import { create, onNewValue } from "../../../base/dom.ts";
import { formatNumber } from "../../../base/text/text.ts";
import { words } from "./asks.ts";
import "./meter.css";

/** How far along the bar each mark stands. The first is low, so they are not to scale. A boss's health gets the most room. */
function placesOf({ marks }: Meter, { kind }: StageAim): number[] {
    return marks.length === 1 ? [1] : kind === "boss" ? [0.6, 0.8, 1] : [0.34, 0.67, 1];
}

/** How much of the bar is filled, from 0 to 1. */
function shareOf(meter: Meter, aim: StageAim): number {
    const [marks, places] = [
        [0, ...meter.marks],
        [0, ...placesOf(meter, aim)],
    ];
    const next = marks.findIndex((mark) => meter.value < mark);
    if (next < 0) return 1;
    const [low = 0, high = 1, from = 0, to = 1] = [marks[next - 1], marks[next], places[next - 1], places[next]];
    return from + ((to - from) * (meter.value - low)) / (high - low);
}

/** A bar with a star at each of a stage's marks. It is the same in play, on a stage's card and on its result. */
export class StarMeter {
    private readonly fill = create("i", "");
    private readonly marks = create("span", "");
    readonly root = create("div", "star-meter", create("span", "groove", this.fill), this.marks);

    /** `hasFigures` writes each mark's points under its star. A boss's are not points, and are left out. */
    constructor(private readonly hasFigures = false) {}

    static of(meter: Meter, aim: StageAim): StarMeter {
        const bar = new StarMeter(true);
        bar.draw(meter, aim);
        return bar;
    }

    draw(meter: Meter, aim: StageAim): void {
        const { value, marks, stars } = meter;
        this.drawMarks(marks, placesOf(meter, aim), stars, aim.kind);
        this.fillTo(value, shareOf(meter, aim));
    }

    /** From 1. */
    star(number: number): Element | undefined {
        return this.marks.children[number - 1]?.firstElementChild ?? undefined;
    }

    /** Shows stars that were earned on earlier runs: the bar is filled as far as the last of them. */
    static earned(stars: number, marks: number[], aim: StageAim): StarMeter {
        const bar = StarMeter.of({ value: marks[stars - 1] ?? 0, marks, stars }, aim);
        bar.root.dataset.value = "0";
        return bar;
    }

    private readonly fillTo = onNewValue((value: number, share: number) => {
        this.root.dataset.value = String(value);
        this.fill.style.transform = `translateX(${100 * share - 100}%)`;
    });

    private readonly drawMarks = onNewValue(
        (marks: number[], places: number[], stars: number, kind: StageAim["kind"]) => {
            const hasFigures = this.hasFigures && kind !== "boss";
            const mark = (target: number, index: number): HTMLElement => {
                const element = create("span", "", create("i", index < stars ? "star lit" : "star"));
                if (hasFigures) element.append(create("b", "", formatNumber(target, 9999)));
                element.style.left = `${100 * (places[index] ?? 1)}%`;
                Object.assign(element.dataset, { mark: index + 1, target });
                return element;
            };
            this.marks.replaceChildren(...marks.map(mark), words("starCount", stars, "unseen"));
            Object.assign(this.root.dataset, { goal: kind, target: marks[0], lit: stars });
            this.root.classList.toggle("figured", hasFigures);
        },
    );
}
