import { picture } from "../../../base/art/pictures.ts";
import type { Brief, StageMark } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { aimPictures, starRow, words } from "./asks.ts";

/** One stage on the map. Its button outlasts every redraw, and so keeps the focus. */
export class Stop {
    private readonly button = create("button", "");
    private readonly label = create("p", "label");
    readonly root = create("li", "", this.button, this.label);

    /** `across` is in percent of the trail's width. `onPress` is called for a locked stage too. */
    constructor(
        readonly brief: Brief,
        across: number,
        onPress: () => void,
    ) {
        this.root.className = across > 50 ? "right" : "left";
        this.root.style.setProperty("--across", `${across}%`);
        this.button.dataset.stage = String(brief.number);
        this.button.addEventListener("click", onPress);
        // A disabled button takes no click. Its row does, and so does a stage's name.
        this.root.addEventListener("click", ({ target }) => {
            if (target !== this.button && (this.button.disabled || target !== this.root)) onPress();
        });
    }

    draw({ stars, isOpen, isSlow, isSkipped }: StageMark, isHere: boolean): void {
        const { number, aim } = this.brief;
        const [isBoss, icons] = [aim.kind === "boss", aimPictures(aim).slice(0, 1)];
        const face = create("b", "face", ...(isBoss ? icons : [String(number)]));
        face.setAttribute("aria-hidden", "true");
        const starsShown = stars > 0 || isSkipped ? [starRow(stars)] : [];
        this.button.replaceChildren(words("stageNumber", number, "unseen"), face, ...starsShown);
        this.button.className = `${isHere ? "go" : stars > 0 ? "gift" : "plain"}${isBoss ? " boss" : ""}`;
        this.button.disabled = !isOpen;
        this.button.dataset.stars = String(stars);

        const note = (emoji: string, text: Phrase): Node => create("i", "", picture(emoji), phrase(text, "unseen"));
        this.label.replaceChildren(...(isBoss ? [] : icons), phrase(`name-${number}`));
        if (isSlow) this.label.append(note("🐢", "slowedStars"));
        if (isSkipped) this.label.append(note("🦘", "skipped"));
        this.root.classList.toggle("locked", !isOpen);
    }
}
