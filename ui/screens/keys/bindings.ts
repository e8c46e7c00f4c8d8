import type { Comfort } from "../../base/bridge/types.ts";
import { FIXED_KEYS, pad } from "../../base/input/pad.ts";
import { halvesOf, MOVES, secondName } from "../../base/together/halves.ts";

/** The code of each command's key, by the name under which it is stored. */
export type Bindings = Record<string, string>;

/** These belong to the browser and the system, or have no code. */
const RESERVED = /^(Control|Alt|Meta|OS|Tab|Escape|NumpadEnter|F\d|$)/;

/** With those of the second player at the keyboard. */
export function bindingsOf(comfort: Comfort): Bindings {
    const { right } = halvesOf(comfort);
    return { ...pad.keys, ...Object.fromEntries(MOVES.map((move) => [secondName(move), right[move]])) };
}

/**
 * Gives a command a key, unless it cannot have it. If another command had that key, the two swap, so that every command
 * keeps one and no key has two jobs. Only the second player may have the arrows and Enter.
 */
export function rebind(bindings: Bindings, name: string, code: string): Bindings | undefined {
    const displaced = Object.keys(bindings).find((other) => bindings[other] === code) ?? name;
    const next = { ...bindings, [displaced]: bindings[name] ?? "", [name]: code };
    const takesFixedKey = [name, displaced].some((one) => one in pad.keys && (next[one] ?? "") in FIXED_KEYS);
    return RESERVED.test(code) || takesFixedKey ? undefined : next;
}
