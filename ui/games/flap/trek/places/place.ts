import { fill, type Strip } from "../../strips.ts";

/** The look of one kind of stretch. Its colours are the day's, and night is worked out from them. */
export interface Place {
    /** From the zenith to the horizon. */
    sky: Record<"day" | "night", [string, string, string]>;
    /** What else is in the sky. Usually it is the sun, or the moon and stars. */
    overhead?: "space" | "nothing";
    /** Far to near. */
    layers: Strip[];
    ground: Strip;
    soil: string;
    /** Its pipes' colour, and their outline's. */
    pipe: [string, string];
}

/** A colour and what it fills. One that glows is the same by night. */
type Paint = [colour: string, paths: string | string[], glows?: "glows"];

/** What hangs over one side of the tile comes in at the other. */
export function layer(speed: number, width: number, [top, bottom]: [number, number], ...paints: Paint[]): Strip {
    return {
        speed,
        width,
        top,
        bottom,
        paint(pen, tint) {
            for (const [colour, paths, glows] of paints) {
                for (const shift of [-width, 0, width]) {
                    pen.translate(shift, 0);
                    for (const path of [paths].flat()) fill(pen, glows ? colour : tint(colour), path);
                    pen.translate(-shift, 0);
                }
            }
        },
    };
}

export const GROUND_WIDTH = 480;

/** Soil under a scalloped crust, with a line that shows by day and by night where the bird would land. */
export function ground(crust: string, soil: string, ...paints: Paint[]): Pick<Place, "ground" | "soil"> {
    const scallops = (depth: number): string => `M0 0v${depth}${"q20 18 40 0".repeat(GROUND_WIDTH / 40)}V0z`;
    const strip = layer(
        1,
        GROUND_WIDTH,
        [0, 140],
        [soil, `M-1 0h${GROUND_WIDTH + 2}v150H-1z`],
        ...paints,
        ["#00000024", scallops(28)],
        [crust, scallops(20)],
        ["#ffffff55", `M0 0h${GROUND_WIDTH}v7H0z`, "glows"],
        ["#1b144a99", `M0 0h${GROUND_WIDTH}v3H0z`],
    );
    return { ground: strip, soil };
}
