import { shape } from "../../base/art/sketch.ts";

/** Two pipes, with a gap whose middle is at `y`. */
export function pipes(x: number, y: number, [dark, plain, light]: [string, string, string]): string {
    const column = (left: number, width: number): string =>
        `M${x + left} 0h${width}V${y - 22}h${-width}zM${x + left} 100h${width}V${y + 22}h${-width}z`;
    const rims = `M${x - 17} ${y - 30}h34v9h-34zM${x - 17} ${y + 21}h34v9h-34z`;
    return [
        shape(column(-14, 28), dark),
        shape(column(-12, 23), plain),
        shape(column(-9, 6), light),
        `<path d='${rims}' fill='${plain}' stroke='${dark}' stroke-width='2'/>`,
    ].join("");
}
