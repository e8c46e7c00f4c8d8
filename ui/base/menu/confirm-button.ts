import { find, onScreenChange } from "../dom.ts";
import { type Phrase, setPhrase } from "../text/text.ts";
import { button } from "../widgets/widgets.ts";

const ARMED_MS = 5000;

/** A worded button for what cannot be undone. It says `question` after one press, and acts if another soon follows. */
export function confirmButton(
    emoji: string,
    name: Phrase,
    question: Phrase,
    className: string,
    onSure: () => void,
): HTMLButtonElement {
    let timer = 0;
    const arm = (isArmed: boolean): void => {
        clearTimeout(timer);
        timer = isArmed ? setTimeout(arm, ARMED_MS, false) : 0;
        setPhrase(find("span", element), isArmed ? question : name);
    };
    const element = button(emoji, name, className, () => {
        const isSure = timer !== 0;
        arm(!isSure);
        if (isSure) onSure();
    });
    element.dataset.once = "";
    onScreenChange(() => arm(false));
    return element;
}
