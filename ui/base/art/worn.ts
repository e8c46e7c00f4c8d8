import type { Slot, Worn } from "../bridge/types.ts";

const RETRY_MS = 10_000;

let worn: Worn | undefined;

export function setWorn(now: Worn): void {
    worn = now;
}

/** The id of what is worn in a slot, by the player or by another. For a slot's first item it is `undefined`. */
export function wornIn<S extends Slot>(slot: S, by: Pick<Worn, S> | null | undefined = worn): string | undefined {
    return by?.[slot].endsWith("-plain") ? undefined : by?.[slot];
}

/** For art that play can do without: the first call fetches it, and calls give `undefined` until it has come. */
export function whenWanted<T>(fetch: () => Promise<T>, onFetched?: () => void): () => T | undefined {
    let fetched: T | undefined;
    let fetchAt = 0;
    return () => {
        if (performance.now() < fetchAt) return fetched;
        fetchAt = Infinity;
        fetch().then(
            (value) => {
                fetched = value;
                onFetched?.();
            },
            () => {
                fetchAt = performance.now() + RETRY_MS;
            },
        );
        return undefined;
    };
}
