import { create, onChange } from "../../base/dom.ts";
import type { StickView, Thumb } from "../../base/input/thumbs.ts";
import "./stick.css";

/** How far the knob goes from the middle, in rem. */
const TRAVEL = 2.2;

/** The stick that appears under a thumb. It moves at nearly every frame, so only its two transforms are written. */
export class Stick implements StickView {
    private readonly knob = create("i", "");
    readonly root = create("div", "stick", this.knob);

    private width = 0;

    constructor() {
        new ResizeObserver(() => {
            this.width = 0;
        }).observe(this.root);
    }

    /** In CSS pixels. One that is not shown keeps its size. Measuring it lays the page out, so that is done once. */
    radius(): number {
        this.width ||= this.root.offsetWidth;
        return this.width / 2;
    }

    show(thumb: Thumb | undefined): void {
        this.setShown(!!thumb);
        if (!thumb) return;
        this.moveBase(Math.round(thumb.base.x), Math.round(thumb.base.y));
        this.moveKnob(...thumb.tilt);
    }

    private readonly setShown = onChange((isShown: boolean) => this.root.classList.toggle("held", isShown));

    private readonly moveBase = onChange((x: number, y: number) => {
        this.root.style.transform = `translate(${x}px,${y}px)`;
    });

    private readonly moveKnob = onChange((x: number, y: number) => {
        this.knob.style.transform = `translate(${x * TRAVEL}rem,${y * TRAVEL}rem)`;
    });
}
