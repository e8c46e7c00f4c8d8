import { picture } from "../art/pictures.ts";
import { create, find, onScreenChange } from "../dom.ts";
import { type Phrase, phrase, setLabel } from "../text/text.ts";

/** A name as the page contract spells it in `data-action` and `data-screen`, where the boards are `leaders`. */
export function hook(name: string): string {
    return name === "boards" ? "leaders" : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** A button with any face. `action` is its `data-action`. */
export function control(action: string, className: string, onPress?: () => void, ...face: Node[]): HTMLButtonElement {
    const element = create("button", className, ...face);
    element.dataset.action = hook(action);
    if (onPress) element.addEventListener("click", onPress);
    return element;
}

/** Its name is beside its emoji with the class `worded`, and under it with `captioned`. `name` is its `data-action`. */
export function button(emoji: string, name: Phrase, className: string, onPress?: () => void): HTMLButtonElement {
    const element = control(name, className, onPress, picture(emoji));
    if (element.matches(".worded, .captioned")) element.append(phrase(name));
    else setLabel(element, name);
    return element;
}

export function closeButton(onPress: () => void): HTMLButtonElement {
    const element = control("dismiss", "plain close", onPress);
    setLabel(element, "dismiss");
    return element;
}

/** Makes a screen reader read out whatever is put in this element. */
export function spoken<E extends Element>(element: E): E {
    element.setAttribute("role", "status");
    return element;
}

/** Adds a screen that is one titled card. It shows on the engine's screen of this name. */
export function cardScreen(name: Phrase, ...contents: Node[]): HTMLElement {
    const screen = create("section", "screen dim", create("div", "card", create("h2", "", phrase(name)), ...contents));
    Object.assign(screen, { id: name, hidden: true }).dataset.on = hook(name);
    find("#tools").before(screen);
    return screen;
}

/** What is in a field, with look-alike forms such as full-width digits folded, and invisible marks removed. */
export function typedText(field: HTMLInputElement): string {
    return field.value.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

/**
 * A text field with its button. A gamepad is offered `signs`. The text stays until the player is home
 * again, so that a mistake can be mended.
 */
export function entry(
    name: Phrase,
    signs: string,
    submit: HTMLElement,
    onText: (text: string) => void,
): HTMLFormElement {
    const field = Object.assign(create("input", "typed"), {
        autocomplete: "off",
        spellcheck: false,
        enterKeyHint: "go",
    });
    field.dataset.signs = signs;
    const form = create("form", "entry", field, submit);
    setLabel(field, name);
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        onText(typedText(field));
    });
    onScreenChange(() => document.body.dataset.screen === "home" && form.reset());
    return form;
}

/** Copies text, and says on the button whether it could. */
export async function copy(text: string, from: HTMLButtonElement): Promise<void> {
    let isCopied = true;
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        // Plain HTTP has no clipboard API, and a frame may be refused it.
        const fill = (event: ClipboardEvent): void => {
            event.clipboardData?.setData("text/plain", text);
            event.preventDefault();
        };
        document.addEventListener("copy", fill);
        isCopied = document.execCommand("copy");
        document.removeEventListener("copy", fill);
    }
    const mark = create(
        "span",
        isCopied ? "pill copied" : "pill copied not",
        phrase(isCopied ? "copied" : "notCopied"),
    );
    from.append(spoken(mark));
    setTimeout(() => mark.remove(), 1500);
}
