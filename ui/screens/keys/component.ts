import pictures from "virtual:art/screens/keys";
import { changeComfort } from "../../base/comfort.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onScreenChange } from "../../base/dom.ts";
import { keyName } from "../../base/input/key-names.ts";
import { DEFAULT_KEYS, FIXED_KEYS, pad, type Remappable } from "../../base/input/pad.ts";
import { addAssets } from "../../base/menu/assets.ts";
import { footer, menuCard } from "../../base/menu/card.ts";
import { phrase, say } from "../../base/text/text.ts";
import { button, spoken } from "../../base/widgets/widgets.ts";
import "./keys.css";

const COMMANDS = Object.keys(DEFAULT_KEYS) as Remappable[];
/** These belong to the browser and the system, or have no code. */
const RESERVED = /^(Control|Alt|Meta|OS|Tab|F\d|$)/;

export function load({ send }: PageContext): Component {
    addAssets(pictures);
    let editing: Remappable | undefined;
    let refused = "";

    const rows = COMMANDS.map((command) => {
        const cap = create("kbd", "");
        const row = create("button", "plain", phrase(command), cap);
        row.dataset.command = command;
        row.addEventListener("click", () => edit(command === editing ? undefined : command));
        return { command, row, cap };
    });
    const refresh = (): void => {
        for (const { command, row, cap } of rows) {
            row.setAttribute("aria-pressed", String(command === editing));
            cap.textContent = command === editing ? "…" : keyName(pad.keys[command]);
        }
        hint.textContent = say(editing ? (refused ? "keyRefused" : "pressAKey") : "fixedKeys", refused);
    };
    const edit = (command?: Remappable): void => {
        [editing, refused] = [command, ""];
        refresh();
    };
    const capture = (event: KeyboardEvent): void => {
        if (!editing || event.repeat) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        const [command, old] = [editing, pad.keys[editing]];
        const isReserved = event.code in FIXED_KEYS || RESERVED.test(event.code);
        refused = isReserved ? event.key.replace("Arrow", "") : "";
        if (!isReserved || event.code === "Escape") editing = undefined;
        if (!isReserved) {
            // If another command had that key, the two swap, so that every command keeps a key.
            const displaced = COMMANDS.find((other) => pad.keys[other] === event.code) ?? command;
            changeComfort(send, { keys: { ...pad.keys, [displaced]: old, [command]: event.code } });
        }
        refresh();
    };
    addEventListener("keydown", capture, true);
    onScreenChange(() => editing && edit());
    // A gamepad has no key to give, and just moves on.
    pad.onPress(({ command }) => editing && command !== "action" && edit());

    const hint = spoken(create("p", "small-print"));
    const reset = button("♻️", "resetKeys", "plain worded", () => {
        edit();
        changeComfort(send, { keys: {} });
    });
    menuCard("keys", create("div", "options", ...rows.map(({ row }) => row)), hint, footer(reset));
    return { draw: refresh };
}
