import type { TrekCourse, TrekTwist, TrekTwists } from "../../../base/bridge/types.ts";

/** A twist, or the lack of one in the first stretch. */
export type Kind = TrekTwist | "calm";

export const ICONS: Record<Kind, string> = {
    calm: "🌻",
    tide: "🌊",
    squeeze: "🌵",
    wind: "🍃",
    tunnels: "💎",
    moon: "🪐",
    dark: "🦉",
    gusts: "🌋",
    stairs: "⛄",
    rain: "☔",
};

/** The first gives the stretch its scenery. */
export function kindsOf([lead, second]: TrekTwists): [Kind, ...Kind[]] {
    return second ? [lead ?? "calm", second] : [lead ?? "calm"];
}

/** From 0 to 1. A twist's look comes on as its gate draws near, and goes as the next one does. */
export function strengthOf(twist: TrekTwist, { stretch, next, approach }: TrekCourse): number {
    return (stretch.twists.includes(twist) ? 1 - approach : 0) + (next.twists.includes(twist) ? approach : 0);
}
