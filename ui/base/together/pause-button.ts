import type { Point } from "../bridge/types.ts";
import { find } from "../dom.ts";
import { boxOf } from "../fit.ts";

/** In widths of the button, from its middle. */
const REACH = 1.8;
const SHY_MS = 800;

/** While somebody plays close to ⏸️ it cannot be pressed, and a finger that strays on to it goes on playing. */
export class PauseButton {
    private readonly root = find("#tools [data-action=pause]");
    private box: DOMRect | undefined;
    private timer = 0;

    /** It may have moved. */
    forgetPlace(): void {
        this.box = undefined;
    }

    /** Call it as a player's finger lands, moves or lifts. */
    noteFinger({ x, y }: Point): void {
        this.box ??= boxOf(this.root);
        const { left, top, width, height } = this.box;
        if (Math.hypot(x - left - width / 2, y - top - height / 2) >= REACH * width) return;
        this.root.classList.toggle("shy", true);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.root.classList.remove("shy"), SHY_MS);
    }
}
