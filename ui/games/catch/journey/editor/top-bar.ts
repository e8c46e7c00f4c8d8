import { flourish } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { EditorSheet } from "../../../../base/bridge/types.ts";
import { create, show } from "../../../../base/dom.ts";
import { phrase, say } from "../../../../base/text/text.ts";
import { Gauge } from "./gauge.ts";
import type { Guide } from "./guide.ts";
import { type Key, Keys } from "./keys.ts";
import type { Tell } from "./pane.ts";

/** What floats over the top of the preview: the nearest limit, Undo, Redo and Share. */
export class TopBar {
    private readonly gauge = new Gauge();
    private readonly keys = new Keys("bar-keys");
    private readonly note = create("p", "pill share-note", picture("🏁"), phrase("clearToShare"));
    readonly root = create("header", "editor-bar", this.gauge.root, this.keys.root, this.note);
    private couldShare = false;

    /** `test` is the button that leads to a clear. */
    constructor(
        private readonly tell: Tell,
        private readonly guide: Guide,
        private readonly test: HTMLElement,
    ) {}

    reset(): void {
        this.couldShare = false;
    }

    draw({ gauges, canUndo, canRedo, canShare }: EditorSheet): void {
        const step = (action: "undo" | "redo", emoji: string, isAllowed: boolean): Key => ({
            id: action,
            name: say(`${action}Edit`),
            face: () => [picture(emoji)],
            className: "quiet",
            hooks: { action },
            isAllowed,
            press: () => this.tell(action),
        });
        this.gauge.draw(gauges);
        show(this.note, !canShare);
        this.keys.draw([step("undo", "↩️", canUndo), step("redo", "↪️", canRedo), this.shareKey(canShare)]);
        if (canShare && !this.couldShare) this.guide.tell("joy", say("readyToShare"), picture("💌"));
        this.couldShare = canShare;
    }

    private shareKey(isOpen: boolean): Key {
        return {
            id: "share",
            name: isOpen ? say("share") : `${say("share")}. ${say("clearToShare")}`,
            face: () => [picture("💌"), ...(isOpen ? [] : [create("i", "padlock", picture("🔒"))])],
            shows: isOpen,
            className: isOpen ? "gift share-key" : "plain share-key",
            hooks: { action: "share" },
            isAllowed: isOpen,
            press: () => {
                this.tell("share");
                if (!isOpen) this.pointToTest();
            },
        };
    }

    private pointToTest(): void {
        const steps = [create("i", "small-go", picture("▶️")), picture("🏁"), picture("💌")];
        this.guide.tell("wink", say("clearToShare"), ...steps);
        const face = this.test.firstElementChild;
        if (face) flourish(face, ["none", "scale(1.5)", "none", "scale(1.5)", "none"], 1100);
    }
}
