import { emoji, stroke } from "../../base/art/sketch.ts";

/** `y` is that of its neck. */
export function figure(face: string, x: number, y: number, shirt: string): string {
    return [
        stroke(`M${x - 10} ${y + 31}h20`, 9, "#0002"),
        stroke(`M${x - 6} ${y + 16}v13M${x + 6} ${y + 16}v13`, 8, "#33295c"),
        stroke(`M${x - 16} ${y + 14}q16-20 32 0`, 8, shirt),
        stroke(`M${x} ${y + 6}v5`, 22, shirt),
        emoji(face, x, y - 14, 40),
    ].join("");
}
