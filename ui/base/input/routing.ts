import type { Action } from "../bridge/types.ts";
import { confineTab, focused, isInPlay, moveFocus, nudge } from "./focus.ts";
import { type Command, DIRECTIONS, pad } from "./pad.ts";
import { keepFocus } from "./place.ts";
import type { StrayTaps } from "./stray-taps.ts";

const ACTIONS: Partial<Record<Command, Action>> = {
    action: "confirm",
    back: "back",
    pause: "toggle-pause",
    sound: "sound",
    night: "night",
};

const RETRY_MS = 5000;

function followGamepads(): void {
    import("./gamepad.ts").then(
        ({ pollGamepads }) => pollGamepads(),
        () => setTimeout(followGamepads, RETRY_MS),
    );
}

/** What the pad does on every screen. Each game listens to it as well, for its own controls. */
export function routeCommands(act: (action: Action, at: number) => void, strayTaps: StrayTaps): void {
    pad.listen();
    addEventListener("keydown", confineTab);
    addEventListener("gamepadconnected", followGamepads);
    pad.onPress(({ command, at, source, key }) => {
        key?.preventDefault();
        const control = document.activeElement === document.body ? undefined : focused();
        const [direction, action] = [DIRECTIONS[command], ACTIONS[command]];
        if (direction && !isInPlay()) {
            if (control?.matches("[type=range]") && direction[0] !== 0)
                nudge(control as HTMLInputElement, direction[0]);
            else moveFocus(direction);
        } else if (key?.repeat || (command === "action" && strayTaps.isStray(source, at))) {
            return;
        } else if (command === "action" && control instanceof HTMLButtonElement) {
            keepFocus(() => control.click());
        } else if (action) {
            act(action, at);
        }
    });
}
