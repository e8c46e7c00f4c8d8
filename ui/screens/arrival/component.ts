import pictures from "virtual:art/screens/arrival";
import { Mascot } from "../../base/art/mascot.ts";
import { addPictures, picture } from "../../base/art/pictures.ts";
import type { ArrivalInput, Matter, View } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onChange, onNewValue, show } from "../../base/dom.ts";
import { isInPlay, moveFocus } from "../../base/input/focus.ts";
import { DIRECTIONS, pad } from "../../base/input/pad.ts";
import { type Phrase, phrase, setLabel } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";
import { wordsOfQuestion, wordsOfTrouble } from "./words.ts";
import "./arrival.css";

/** The card that asks about a link or a file which the system has handed to the app, or says what is wrong with it. */
class ArrivalCard implements Component {
    private readonly root = create("section", "screen dim");
    private buttons: HTMLButtonElement[] = [];

    constructor(private readonly context: PageContext) {
        Object.assign(this.root, { id: "arrival", hidden: true }).setAttribute("role", "dialog");
        this.root.setAttribute("aria-modal", "true");
        this.root.setAttribute("aria-describedby", "arrival-words");
        // That is how the engine knows that the tapping goes on.
        this.root.addEventListener("pointerdown", ({ timeStamp }) => context.send({ control: "primary" }, timeStamp));
        // Before a run's first control the arrows are the game's, and nothing else would move the focus.
        pad.onPress(({ command }) => {
            const direction = DIRECTIONS[command];
            if (direction && !this.root.hidden && isInPlay()) moveFocus(direction);
        });
        // It must be found before any dialog that it covers.
        document.body.prepend(this.root);
    }

    draw({ arrival, content }: View): void {
        show(this.root, Boolean(arrival));
        this.fill(arrival?.matter, content.play !== undefined, arrival?.offersUpdate === true);
        this.wake(arrival?.isArmed === true, this.buttons);
    }

    private readonly fill = onNewValue((matter: Matter | undefined, isInRun: boolean, offersUpdate: boolean) => {
        if (!matter) return this.root.replaceChildren();
        const isQuestion = "question" in matter;
        const { heading, thing, lines } = isQuestion
            ? wordsOfQuestion(matter.question, this.context.games)
            : wordsOfTrouble(matter.trouble);
        const stay = isQuestion ? (isInRun ? "keepPlaying" : "notNow") : "understood";
        // The green one loses nothing, so it is the one that a key or a gamepad starts on.
        this.buttons = [this.button("stay", "go", stay)];
        if (isQuestion) this.buttons.push(this.button("open", "calm", heading === "joinItNow" ? "join" : "openCode"));
        if (offersUpdate) this.buttons.push(this.button("open", "calm", "updateOffer"));

        const words = create("div", "arrival-words", ...(thing ? [ticket(...thing)] : []), ...lines);
        words.id = "arrival-words";
        const pip = new Mascot(isQuestion ? "amazed" : "sad").root;
        const top = create("div", "arrival-top", pip, create("h2", "", phrase(heading)));
        this.root.replaceChildren(create("div", "card", top, words, create("div", "choices", ...this.buttons)));
        this.root.dataset.matter = isQuestion ? "question" : "trouble";
        setLabel(this.root, heading);
        // A field behind the card would go on taking keys.
        (document.activeElement as HTMLElement | null)?.blur();
    });

    private readonly wake = onChange((isArmed: boolean, buttons: HTMLButtonElement[]) => {
        for (const button of buttons) button.disabled = !isArmed;
        if (isArmed && pad.isInUse) buttons[0]?.focus();
    });

    private button(arrival: ArrivalInput, className: string, caption: Phrase): HTMLButtonElement {
        const action = arrival === "open" ? "open-arrival" : "stay";
        return control(action, className, () => this.context.send({ arrival }), phrase(caption));
    }
}

function ticket(emoji: string, name: Node | string, ...details: (Node | string)[]): HTMLElement {
    return create("div", "arrived", picture(emoji), create("p", "", create("b", "", name), ...details));
}

export function load(context: PageContext): Component {
    addPictures(pictures);
    return new ArrivalCard(context);
}
