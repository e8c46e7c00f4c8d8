import type { Place } from "../geometry.ts";

/** An upright rectangle. It is empty unless each edge is beyond its opposite. */
export interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
}

export function boxAt(left: number, top: number, width: number, height: number): Box {
    return { left, top, right: left + width, bottom: top + height };
}

export function boxRound({ x, y }: Place, reach: number): Box {
    return boxAt(x - reach, y - reach, 2 * reach, 2 * reach);
}

export function isEmpty({ left, top, right, bottom }: Box): boolean {
    return left >= right || top >= bottom;
}

export function shifted({ left, top, right, bottom }: Box, x: number, y: number): Box {
    return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** The part that they share, widened to whole numbers. */
export function overlap(a: Box, b: Box): Box {
    return {
        left: Math.floor(Math.max(a.left, b.left)),
        top: Math.floor(Math.max(a.top, b.top)),
        right: Math.ceil(Math.min(a.right, b.right)),
        bottom: Math.ceil(Math.min(a.bottom, b.bottom)),
    };
}

/** The least box that holds everything added to it. */
export class Extent implements Box {
    left = Infinity;
    top = Infinity;
    right = -Infinity;
    bottom = -Infinity;

    /** The square that reaches this far from a point. */
    add(x: number, y: number, reach: number): void {
        this.widen(x - reach, y - reach, x + reach, y + reach);
    }

    addBox(box: Box): void {
        if (!isEmpty(box)) this.widen(box.left, box.top, box.right, box.bottom);
    }

    private widen(left: number, top: number, right: number, bottom: number): void {
        this.left = Math.min(this.left, left);
        this.top = Math.min(this.top, top);
        this.right = Math.max(this.right, right);
        this.bottom = Math.max(this.bottom, bottom);
    }
}
