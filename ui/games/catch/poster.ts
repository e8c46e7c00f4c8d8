import { disc, emoji } from "../../base/art/sketch.ts";

export function bubble(character: string, x: number, y: number, radius: number, rim = "#fff8"): string {
    return disc(x, y, radius, rim) + disc(x, y, radius * 0.86, "#fffef5") + emoji(character, x, y, radius * 1.3);
}

export function goldBubble(character: string, x: number, y: number, radius: number): string {
    return disc(x, y, radius * 1.2, "#ffe68080") + bubble(character, x, y, radius, "#ffb61c");
}
