import { say } from "../text/text.ts";
import { pad, type Remappable } from "./pad.ts";

const NAMES: Record<string, string> = {
    Backquote: "`",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
    Add: "+",
    Subtract: "-",
    Multiply: "*",
    Divide: "/",
    Decimal: ".",
    ShiftLeft: "L Shift",
    ShiftRight: "R Shift",
    Backspace: "Bksp",
    CapsLock: "Caps",
    PageUp: "PgUp",
    PageDown: "PgDn",
    ContextMenu: "Menu",
};
const GAMEPAD: Partial<Record<Remappable, string>> = { action: "A", face: "X", brush: "Y" };

/** What is printed on the key with this code, on a US keyboard. */
export function keyName(code: string): string {
    if (code === "Space") return say("spaceKey");
    if (code.startsWith("Numpad")) return `Num ${keyName(code.slice("Numpad".length))}`;
    return NAMES[code] ?? code.replace(/^(Key|Digit|Intl|Audio|Media|Browser|Launch)/, "").slice(0, 7);
}

/** The key or button that gives a command, on whichever the player used last. */
export function controlName(command: Remappable): string {
    return (pad.isGamepad && GAMEPAD[command]) || keyName(pad.keys[command]);
}
