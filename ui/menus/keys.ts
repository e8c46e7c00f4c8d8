import type { Send } from "../bridge/bridge.ts";
import type { Action } from "../bridge/types.ts";
import { isTyping } from "../dom.ts";

/** By physical key, so that they work in every keyboard layout. */
const KEYS: Record<string, Action> = {
    KeyP: "toggle-pause",
    Escape: "back",
    KeyM: "sound",
    KeyN: "night",
    Enter: "confirm",
    NumpadEnter: "confirm",
    Space: "confirm",
};

export function listenForKeys(send: Send): void {
    addEventListener("keydown", (event) => {
        const action = KEYS[event.code];
        if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
        if (action !== "back" && isTyping(event)) return;
        if (action === "confirm" && event.target instanceof HTMLButtonElement) return;
        event.preventDefault();
        if (!event.repeat) send({ action }, event.timeStamp);
    });
}
