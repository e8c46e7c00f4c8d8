import { BUNDLED, type Look, setChosenLook } from "../art/look.ts";
import type { Look as LookName } from "../bridge/types.ts";

const LOADERS: Record<LookName, () => Promise<Look>> = {
    bundled: async () => BUNDLED,
    twemoji: async () => (await import("./twemoji.ts")).load(),
    system: async () => (await import("./system.ts")).SYSTEM,
    ascii: async () => (await import("./ascii.ts")).ASCII,
};

export const LOOKS = Object.keys(LOADERS) as LookName[];
const loading = new Map<LookName, Promise<Look>>();
let wanted = BUNDLED.name;

/** A look that cannot be fetched resolves to the bundled one, and is tried again on the next call. */
export function loadLook(name: LookName): Promise<Look> {
    const fallBack = (): Look => {
        loading.delete(name);
        return BUNDLED;
    };
    const look = loading.get(name) ?? LOADERS[name]().catch(fallBack);
    loading.set(name, look);
    return look;
}

/** Switches to this look once it has loaded, unless another has been chosen by then. */
export async function chooseLook(name: LookName): Promise<void> {
    wanted = name;
    const look = await loadLook(name);
    if (wanted === name) setChosenLook(look);
}
