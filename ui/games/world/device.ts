import { pad } from "../../base/input/pad.ts";

export type Device = "keys" | "touch" | "gamepad";

let isTouch = matchMedia("(pointer: coarse)").matches;
addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
});

/** What the player used last, for advice that names the controls. A mouse counts as keys. */
export function deviceInUse(): Device {
    if (pad.isInUse) return pad.isGamepad ? "gamepad" : "keys";
    return isTouch ? "touch" : "keys";
}
