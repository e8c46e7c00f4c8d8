import type { Send } from "../../base/bridge/bridge.ts";
import type { Field, Point } from "../../base/bridge/types.ts";
import { find } from "../../base/dom.ts";
import { boxOf } from "../../base/fit.ts";
import { Slides } from "../../base/input/slides.ts";
import { Streak } from "./streak.ts";

/** Reports each finger's slides, and draws the streak behind it. Catch's own component reports the press. */
export class Strokes {
    private readonly streak = new Streak();
    readonly root = this.streak.root;
    private readonly slides = new Slides((from, to, { timeStamp }) => this.report(from, to, timeStamp));
    /** Only during play. */
    private field: Field | undefined;
    private box = new DOMRect();

    constructor(private readonly send: Send) {
        find("#catch").addEventListener("pointerdown", (event) => {
            if (event.button === 0 && this.field) this.slides.follow(event);
        });
        const measure = (): void => {
            this.box = boxOf(find("#field"));
        };
        for (const element of [find("#room"), find("#field")]) new ResizeObserver(measure).observe(element);
    }

    update(field: Field | undefined): void {
        if (!field && this.field) {
            this.slides.letGo();
            this.streak.clear();
        }
        this.field = field;
    }

    private report(from: Point, to: Point, at: number): void {
        if (!this.field) return;
        this.streak.draw(from, to);
        const slide = { from: this.inField(from, this.field), to: this.inField(to, this.field) };
        this.send({ control: { slide } }, at);
    }

    private inField({ x, y }: Point, field: Field): [number, number] {
        const scale = this.box.width / field.width;
        return [(x - this.box.left) / scale, (y - this.box.top) / scale];
    }
}
