import type { Place } from "../../geometry.ts";
import type { Box } from "../../stage/box.ts";

/** As the scene spells them. Plain floor is a dot. */
export const [ICE, PIT, CRACKED] = ["~", " ", "!"];
/** The way that each belt runs. */
export const BELTS: Record<string, Place> = {
    ">": { x: 1, y: 0 },
    v: { x: 0, y: 1 },
    "<": { x: -1, y: 0 },
    "^": { x: 0, y: -1 },
};

/** By its middle. */
export interface Tile extends Place {
    index: number;
    kind: string;
}

/** An arena's tiles at one moment. */
export class Floor {
    readonly tiles: Tile[];

    /** `plan` has a character for each tile, row by row. */
    constructor(
        readonly columns: number,
        readonly rows: number,
        readonly plan: string,
    ) {
        this.tiles = [...plan].map((kind, index) => ({
            x: (index % columns) + 0.5,
            y: Math.floor(index / columns) + 0.5,
            index,
            kind,
        }));
    }

    /** Nothing beyond the fence. */
    kindAt(x: number, y: number): string | undefined {
        return x < 0 || x >= this.columns ? undefined : this.plan[Math.floor(y) * this.columns + Math.floor(x)];
    }

    isSolid(x: number, y: number): boolean {
        return (this.kindAt(x, y) ?? PIT) !== PIT;
    }

    /** Whether the box is small, and has floor under all of it. */
    covers({ left, top, right, bottom }: Box): boolean {
        const isSmall = right - left < 1.5 && bottom - top < 1.5;
        const across = [left, (left + right) / 2, right];
        return isSmall && [top, (top + bottom) / 2, bottom].every((y) => across.every((x) => this.isSolid(x, y)));
    }

    /** Those in the box, and their neighbours, whose edges reach into it. */
    near({ left, top, right, bottom }: Box): Tile[] {
        return this.tiles.filter(({ x, y }) => x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1);
    }

    /** How far a box is beyond the fence. It is below 0 if it reaches inside. */
    clearance({ left, top, right, bottom }: Box): number {
        return Math.max(-right, left - this.columns, -bottom, top - this.rows);
    }
}
