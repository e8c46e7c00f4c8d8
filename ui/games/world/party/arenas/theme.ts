import type { Phrase } from "../../../../base/text/text.ts";
import { noise, type Place } from "../../geometry.ts";
import { boxAt } from "../../stage/box.ts";
import type { Brush, Decal } from "../../stage/brush.ts";
import type { Floor } from "./floor.ts";

export interface Colours {
    /** Round the arena, and down its pits. */
    outside: string;
    /** The pattern on that. */
    patch: string;
    /** Tiles take these in turn. */
    floor: [string, string];
    /** The floor's edge, as it is seen across a pit. */
    cliff: string;
    rail: string;
    railSide: string;
    stud: string;
}

/** What makes an arena a place. Its tiles come from the scene. */
export interface Theme {
    /** These two introduce it on a round's card. */
    emoji: string;
    hint: Phrase;
    day: Colours;
    night: Colours;
    /** The marks on a plain tile, by a number from 0 to 3. */
    marks: Decal<number>;
    /** What a fall throws up. */
    splash: string;
    /** The pattern that lies round the arena and down its pits. */
    paintBelow(brush: Brush, colours: Colours): void;
    /** What stands beyond the fence. */
    paintAround(brush: Brush, floor: Floor): void;
}

export const ONE_TILE = (): [number, number] => [0.5, 0.5];

/** Gives places about `gap` apart, from the top down, each with a number from 0 to 1. `reach` is that of what is put there. */
export function strew(brush: Brush, gap: number, reach: number, put: (at: Place, luck: number) => void): void {
    const { left, top, right, bottom } = brush.sight;
    for (let row = Math.floor((top - reach) / gap) - 1; (row - 1) * gap < bottom + reach; row++) {
        for (let column = Math.floor((left - reach) / gap) - 1; (column - 1) * gap < right + reach; column++) {
            const cell = { x: (column + (row & 1) / 2) * gap, y: row * gap };
            const at = { x: cell.x + (noise(cell) - 0.5) * gap * 0.5, y: cell.y + (noise(cell, 1) - 0.5) * gap * 0.5 };
            if (brush.shows(at, reach)) put(at, noise(cell, 2));
        }
    }
}

/** An emoji and its size. */
export type Ornament = [emoji: string, size: number];

/** Stands ornaments round the arena, each the first from a random place in the list on that is clear of the fence. */
export function adorn(brush: Brush, floor: Floor, gap: number, ornaments: Ornament[], under?: Decal<number>): void {
    strew(brush, gap, 2, ({ x, y }, luck) => {
        const isClear = ([, size]: Ornament): boolean =>
            floor.clearance(boxAt(x - 0.4 * size, y - size / 2, 0.8 * size, size)) > 0.3;
        const [emoji, size] = ornaments.slice(Math.floor(luck * ornaments.length * 1.25)).find(isClear) ?? [];
        if (!emoji || !size) return;
        if (under && size > 1.5) brush.decal(under, size, x, y + 0.42 * size);
        brush.scenery(emoji, x, y, size, { isUpright: true });
    });
}
