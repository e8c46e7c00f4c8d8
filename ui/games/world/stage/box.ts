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

    add(x: number, y: number, reach: number): void {
        this.left = Math.min(this.left, x - reach);
        this.top = Math.min(this.top, y - reach);
        this.right = Math.max(this.right, x + reach);
        this.bottom = Math.max(this.bottom, y + reach);
    }
}
