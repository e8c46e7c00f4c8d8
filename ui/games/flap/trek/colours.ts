const channels = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const hex = (values: number[]): string =>
    `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

/** What is left of red, green and blue by moonlight, and what it adds. */
const MOONLIGHT = [
    [0.27, 10],
    [0.31, 12],
    [0.42, 44],
] as const;

/** Colours are written as `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
    const target = channels(to);
    return hex(channels(from).map((value, index) => value + share * ((target[index] ?? 0) - value)));
}

/** It keeps a colour's opacity, if it has one. */
export function byNight(colour: string): string {
    const day = channels(colour);
    return hex(MOONLIGHT.map(([kept, added], index) => kept * (day[index] ?? 0) + added)) + colour.slice(7);
}
