import type { Comfort } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { DEFAULT_KEYS, FIXED_KEYS, pad, type Remappable } from "../input/pad.ts";
import { button, cardScreen } from "../menus/widgets.ts";
import type { StageContext } from "../stage.ts";
import { phrase, say } from "../text/text.ts";
import { type Draw, footer } from "./parts.ts";

const COMMANDS = Object.keys(DEFAULT_KEYS) as Remappable[];
/** With one of these down, the game leaves every key to the browser. */
const MODIFIERS = /^(Control|Alt|Meta|OS|Tab|F\d|$)/;

export function keys({ send }: StageContext): Draw {
    let current: Comfort | undefined;
    let awaited: Remappable | undefined;
    const remap = (to: Comfort["keys"]): void => current && send({ comfort: { ...current, keys: to } });

    const rows = COMMANDS.map((command) => {
        const cap = create("kbd", "");
        const row = create("button", "plain", phrase(command), cap);
        row.dataset.command = command;
        row.addEventListener("click", () => {
            awaited = command;
            draw();
        });
        return { command, row, cap };
    });
    const draw = (): void => {
        for (const { command, row, cap } of rows) {
            row.setAttribute("aria-pressed", String(command === awaited));
            cap.textContent = command === awaited ? "…" : pad.keys[command].replace(/^(Key|Digit)/, "");
        }
        hint.textContent = say(awaited ? "pressAKey" : "fixedKeys");
    };
    const capture = (event: KeyboardEvent): void => {
        if (document.body.dataset.screen !== "keys") awaited = undefined;
        if (!awaited || event.repeat) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        const [command, old] = [awaited, pad.keys[awaited]];
        awaited = undefined;
        if (!(event.code in FIXED_KEYS) && !MODIFIERS.test(event.code)) {
            // Whatever had that key gets the old one, so nothing is left without.
            const loser = COMMANDS.find((other) => pad.keys[other] === event.code) ?? command;
            remap({ ...pad.keys, [loser]: old, [command]: event.code });
        }
        draw();
    };
    addEventListener("keydown", capture, true);

    const hint = create("p", "small-print");
    hint.setAttribute("role", "status");
    const reset = button("♻️", "resetKeys", "plain worded", () => remap({}));
    cardScreen("keys", create("div", "options", ...rows.map(({ row }) => row)), hint, footer(send, reset));
    return ({ comfort }) => {
        current = comfort;
        draw();
    };
}
