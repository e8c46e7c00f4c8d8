import type { Send } from "./bridge/bridge.ts";
import type { Comfort } from "./bridge/types.ts";
import { onNewValue } from "./dom.ts";
import { DEFAULT_KEYS, pad } from "./input/pad.ts";
import { chooseLook } from "./looks/loader.ts";

/** The names of the on/off settings. */
export type Switch = { [Name in keyof Comfort]: Comfort[Name] extends boolean | null ? Name : never }[keyof Comfort];

/** The system's preference, for the settings that follow it until the player chooses. */
const SYSTEM: Partial<Record<Switch, MediaQueryList>> = {
    calm: matchMedia("(prefers-reduced-motion: reduce)"),
    contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
};
let last: Comfort | undefined;

/** Whether it is on, by the player's choice or else by the system's. */
export function isOn(name: Switch): boolean {
    return last?.[name] ?? SYSTEM[name]?.matches ?? false;
}

function restyle(): void {
    document.documentElement.classList.toggle("less-motion", isOn("calm"));
    document.documentElement.classList.toggle("contrast", isOn("contrast"));
}

for (const query of Object.values(SYSTEM)) query.addEventListener("change", restyle);

/** Puts the player's comfort settings into effect. */
export const applyComfort = onNewValue((comfort: Comfort) => {
    last = comfort;
    restyle();
    // A profile can be edited by hand, so unknown commands and keys that are not strings are dropped.
    const keys = Object.entries(comfort.keys).filter(([name, key]) => name in DEFAULT_KEYS && typeof key === "string");
    pad.keys = { ...DEFAULT_KEYS, ...Object.fromEntries(keys) };
    void chooseLook(comfort.look);
});

/** Asks the engine to change these settings, and to keep the others. */
export function changeComfort(send: Send, changes: Partial<Comfort>): void {
    if (last) send({ settings: { comfort: { ...last, ...changes } } });
}

export function vibrate(ms: number): void {
    // A browser complains of vibration on a page that nobody has touched.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
}
