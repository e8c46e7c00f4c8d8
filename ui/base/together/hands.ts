import type { Control, Point } from "../bridge/types.ts";
import type { Vector } from "../input/pad.ts";
import type { StickView } from "../input/thumbs.ts";

/** What one player is holding. */
export interface Held {
    /** Right and down, each from -1 to 1. */
    direction: Vector;
    isPressed: boolean;
}

/** How a mode's match is played. Each method returns the control to send for that player, if there is one. */
export interface Scheme {
    /**
     * What a finger or the mouse is. A `stick` is dragged for a direction, and tapped to press. A `button` presses as it
     * lands, and so does any of that player's keys. A `pointer` taps and slides.
     */
    thumb: "stick" | "button" | "pointer";
    /** For `stick`: what draws each player's. */
    sticks?: StickView[];
    press?(player: number): Control | undefined;
    /** It is asked at each change, and again whenever play starts or resumes. */
    hold?(player: number, held: Held): Control | undefined;
    /** Points are in the page's pixels. */
    tap?(player: number, point: Point): Control | undefined;
    slide?(player: number, from: Point, to: Point): Control | undefined;
    /** The mode shows the players in play, and calls `markPlayer` for each. */
    hasOwnChips?: boolean;
    /** The mode's result shows each player's score and wins, and calls `setHooks` for each. */
    hasOwnScores?: boolean;
}

const schemes = new Map<string, Scheme>();

/** `mode` is the name of the solo mode, as in `View.mode`. */
export function setScheme(mode: string, scheme: Scheme): void {
    schemes.set(mode, scheme);
}

export function schemeOf(mode: string): Scheme | undefined {
    return schemes.get(mode);
}
