import type { Angle } from "../../base/bridge/types.ts";

/** In tiles. */
export interface Place {
    x: number;
    y: number;
}

export function above({ x, y }: Place, height: number): Place {
    return { x, y: y - height };
}

/** For a shape that points along `angle`: gives the place that is so far along it from `from`, and so far to its right. */
export function pointing(from: Place, angle: number): (along: number, aside: number) => Place {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    return (along, aside) => ({ x: from.x + along * dx - aside * dy, y: from.y + along * dy + aside * dx });
}

export function radians(angle: Angle): number {
    return (angle * Math.PI) / 128;
}

/** The same number from 0 to 1 for the same place, for variety that does not flicker. */
export function noise({ x, y }: Place, salt = 0): number {
    const value = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
    return value - Math.floor(value);
}
