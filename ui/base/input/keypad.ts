import { create, find, onScreenChange } from "../dom.ts";
import { phrase, setLabel } from "../text/text.ts";
import type { Command } from "./pad.ts";
import "./keypad.css";

let open: { root: HTMLElement; field: HTMLInputElement } | undefined;

/** A gamepad has no keys, so its action button on a text field opens a keypad of that field's `data-signs`. */
export function isTakenByKeypad(command: Command): boolean {
    const field = document.activeElement;
    if (command === "action" && field instanceof HTMLInputElement && field.dataset.signs) show(field);
    else if (command === "back" && open) close();
    else return false;
    return true;
}

function show(field: HTMLInputElement): void {
    const shown = create("p", "typed", field.value);
    const key = (className: string, face: Node | string, onPress: () => void): HTMLButtonElement => {
        const element = create("button", className, face);
        element.addEventListener("click", onPress);
        return element;
    };
    const write = (text: string): void => {
        shown.textContent = text;
    };
    const signs = [...(field.dataset.signs ?? "")].map((sign) =>
        key("plain", sign, () => write(shown.textContent + sign)),
    );
    const erase = key("calm", "«", () => write(shown.textContent.slice(0, -1)));
    setLabel(erase, "erase");
    const done = key("go", phrase("done"), () => {
        close();
        field.value = shown.textContent;
        field.dispatchEvent(new Event("change"));
        field.form?.querySelector("button")?.click();
    });
    const card = create("div", "card keypad", shown, create("div", "", ...signs, erase, done));
    const root = find("main").appendChild(create("div", "screen dim", card));
    root.setAttribute("role", "dialog");
    setLabel(root, "keypad");
    root.addEventListener("click", ({ target }) => target === root && close());
    open = { root, field };
    signs[0]?.focus();
}

function close(): void {
    open?.root.remove();
    open?.field.focus();
    open = undefined;
}

// The browser's Back, or a key, may leave the screen from under it.
onScreenChange(close);
