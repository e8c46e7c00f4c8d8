import { isMotionReduced, play } from "../../base/art/motion.ts";
import type { Point } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import "./slides.css";

/** It is this many pieces, which are used in turn. */
const PIECES = 16;
const FADE_MS = 240;

/** The fading line behind a sliding finger. */
export class Streak {
    private readonly pieces = Array.from({ length: PIECES }, () => create("i", ""));
    readonly root = create("div", "layer stroke", ...this.pieces);
    private readonly fading: (Animation | undefined)[] = [];
    private next = 0;

    /** In CSS pixels from its top left. */
    draw(from: Point, to: Point): void {
        if (isMotionReduced()) return;
        const index = this.next++ % PIECES;
        const piece = this.pieces[index];
        if (!piece) return;
        const [x, y] = [to.x - from.x, to.y - from.y];
        piece.style.setProperty("--length", `${Math.hypot(x, y)}px`);
        const place = `translate(${from.x}px,${from.y}px) rotate(${Math.atan2(y, x)}rad)`;
        this.fading[index]?.cancel();
        this.fading[index] = play(
            piece,
            [{ transform: `${place} scaleY(1)`, easing: "ease-in" }, { transform: `${place} scaleY(0)` }],
            FADE_MS,
        );
    }

    clear(): void {
        for (const animation of this.fading) animation?.cancel();
    }
}
