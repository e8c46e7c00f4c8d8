import { create, findAll, onChange } from "../dom.ts";
import { formatNumber } from "../text/text.ts";

type Counter =
    "score" | "best" | "level" | "hearts" | "time" | "combo" | "stage" | "round" | "stars" | "rank" | "stageStars";

/** An element for `Counters` to fill in. */
export function counter(name: Counter, className = ""): HTMLElement {
    const element = create("b", className);
    element.dataset.hud = name;
    return element;
}

/** Every `data-hud` number on the page. The text may be shortened; `data-value` is exact. */
export class Counters {
    private readonly values = new Map<Counter, number>();
    private longestExact: number | undefined;

    readonly shortenPast = onChange((longestExact: number | undefined) => {
        this.longestExact = longestExact;
        this.redraw();
    });

    /** Returns how much it changed by. */
    set(name: Counter, value: number): number {
        const previous = this.values.get(name);
        if (value === previous) return 0;
        this.values.set(name, value);
        this.draw(name, value);
        return value - (previous ?? value);
    }

    /** For a change of language, and for elements that have just been added. */
    redraw(): void {
        for (const [name, value] of this.values) this.draw(name, value);
    }

    private draw(name: Counter, value: number): void {
        const text = formatNumber(value, this.longestExact);
        for (const element of findAll(`[data-hud=${name}]`)) {
            element.setAttribute("data-value", String(value));
            // A shortened number often reads the same, and a text that is changed in place needs no new box.
            if (!(element.firstChild instanceof Text)) element.textContent = text;
            else if (element.firstChild.data !== text) element.firstChild.data = text;
        }
    }
}
