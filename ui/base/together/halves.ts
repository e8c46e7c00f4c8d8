import type { Comfort, KeyboardHalf } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { keyName } from "../input/key-names.ts";
import { pad } from "../input/pad.ts";
import { setLabel } from "../text/text.ts";
import "./caps.css";

export const MOVES = ["up", "left", "down", "right", "action"] as const;
export type Move = (typeof MOVES)[number];
/** The code of each key. */
export type Half = Record<Move, string>;

export const ARROWS: Half = {
    up: "ArrowUp",
    left: "ArrowLeft",
    down: "ArrowDown",
    right: "ArrowRight",
    action: "Enter",
};

/** The name under which the right half's key is stored in `Comfort.keys`. */
export function secondName(move: Move): string {
    return `${move}2`;
}

/** The left half has the keys of a player who is alone. */
export function halvesOf({ keys }: Comfort): Record<KeyboardHalf, Half> {
    const right = { ...ARROWS };
    for (const move of MOVES) right[move] = keys[secondName(move)] ?? ARROWS[move];
    return { left: pad.keys, right };
}

/** A picture of the key with this code. The font has no arrows, so those are drawn. */
export function keyCap(code: string): HTMLElement {
    const arrow = MOVES.find((move) => move !== "action" && ARROWS[move] === code);
    const cap = create("kbd", "cap", arrow ? "" : keyName(code));
    if (arrow) {
        cap.dataset.arrow = arrow;
        cap.setAttribute("role", "img");
        setLabel(cap, arrow);
    }
    return cap;
}
