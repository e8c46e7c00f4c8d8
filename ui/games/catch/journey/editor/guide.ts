import { Mascot, type Mood } from "../../../../base/art/mascot.ts";
import { bump } from "../../../../base/art/motion.ts";
import { afterNextFrame, create, show } from "../../../../base/dom.ts";
import { spoken } from "../../../../base/widgets/widgets.ts";

const NAMING_MS = 1400;
const TELLING_MS = 4000;

/** Pip, who watches from the corner of the preview, names what is picked, and says why something cannot be done. */
export class Guide {
    private readonly mascot = new Mascot("content");
    private readonly bubble = create("p", "guide-bubble");
    private readonly voice = spoken(create("p", "unseen"));
    readonly root = create("div", "editor-guide", this.mascot.root, this.bubble, this.voice);
    private timer = 0;
    /** What is about to be named, unless something else is said first. */
    private naming: string | undefined;

    constructor() {
        this.bubble.setAttribute("aria-hidden", "true");
        this.hush();
    }

    /** A screen reader has said the name already. One that has an emoji in it is left to its picture. */
    async name(text: string): Promise<void> {
        this.naming = text;
        await afterNextFrame();
        if (this.naming !== text) return;
        this.mascot.react("joy", 600);
        if (/\p{Extended_Pictographic}/u.test(text)) this.hush();
        else this.showBubble([text], NAMING_MS);
    }

    tell(mood: Mood, text: string, ...pictures: Node[]): void {
        this.naming = undefined;
        this.mascot.react(mood, TELLING_MS / 2);
        this.voice.textContent = text;
        this.showBubble([create("span", "guide-pictures", ...pictures), create("span", "", text)], TELLING_MS);
    }

    readonly hush = (): void => {
        this.naming = undefined;
        clearTimeout(this.timer);
        show(this.bubble, false);
        this.voice.textContent = "";
    };

    private showBubble(contents: (Node | string)[], ms: number): void {
        this.bubble.replaceChildren(...contents);
        show(this.bubble, true);
        bump(this.bubble, 0.8);
        clearTimeout(this.timer);
        this.timer = setTimeout(this.hush, ms);
    }
}
