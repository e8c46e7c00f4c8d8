import type { Send } from "../bridge/bridge.ts";
import type { Action } from "../bridge/types.ts";
import { focused, moveFocus, nudge } from "./focus.ts";
import { type Command, DIRECTIONS, pad } from "./pad.ts";

const ACTIONS: Partial<Record<Command, Action>> = {
    action: "confirm",
    back: "back",
    pause: "toggle-pause",
    sound: "sound",
    night: "night",
};

/** What the pad does on every screen. Each game listens to it as well, for its own controls. */
export function routeCommands(send: Send): void {
    pad.listen();
    addEventListener("gamepadconnected", async () => (await import("./gamepad.ts")).pollGamepads());
    pad.onPress(({ command, at, key }) => {
        key?.preventDefault();
        const isInPlay = ["playing", "ready"].includes(document.body.dataset.screen ?? "");
        const control = document.activeElement === document.body ? undefined : focused();
        const [direction, action] = [DIRECTIONS[command], ACTIONS[command]];
        if (direction && !isInPlay) {
            if (control?.matches("[type=range]") && direction[0] !== 0)
                nudge(control as HTMLInputElement, direction[0]);
            else moveFocus(direction);
        } else if (key?.repeat) {
            return;
        } else if (command === "action" && control instanceof HTMLButtonElement) {
            control.click();
        } else if (action) {
            send({ action }, at);
        }
    });
}
