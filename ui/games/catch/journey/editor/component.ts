import pictures from "virtual:art/games/catch/journey/editor";
import { addPictures, picture } from "../../../../base/art/pictures.ts";
import type { Send } from "../../../../base/bridge/bridge.ts";
import type { CardAt, CardRow, EditorSheet, EditRefusal, Language, View } from "../../../../base/bridge/types.ts";
import type { Component, PageContext } from "../../../../base/component.ts";
import { afterNextFrame, create, find } from "../../../../base/dom.ts";
import { phrase, say } from "../../../../base/text/text.ts";
import { button } from "../../../../base/widgets/widgets.ts";
import { MODE } from "../mode.ts";
import { loadPalette } from "../palette/palette.ts";
import { Preview } from "../preview/preview.ts";
import { nameOf } from "../workshop/names.ts";
import { cardPanes } from "./card-panes.ts";
import { Dragging } from "./dragging.ts";
import { answerPresses } from "./feedback.ts";
import { limitPicture } from "./gauge.ts";
import { Guide } from "./guide.ts";
import type { Tell } from "./pane.ts";
import { stagePanes } from "./stage-panes.ts";
import { isSameCard, Strip, type Subject } from "./strip.ts";
import { TopBar } from "./top-bar.ts";
import { Tray } from "./tray.ts";
import "./editor.css";
import "./overlay.css";

addPictures(pictures);

export async function load({ send }: PageContext): Promise<Component> {
    // A run may start from here in any mode, and must be seen from its first frame.
    await Promise.all([loadPalette(), MODE.code()]);
    return new EditorComponent(send);
}

/** The editor's screen. The engine has the stage and the chosen card; this keeps only what the tray is turned to. */
class EditorComponent implements Component {
    private readonly tell: Tell = (editor) => {
        this.awaitsVerdict = typeof editor === "object";
        this.send({ editor });
    };
    private readonly preview = new Preview();
    private readonly guide = new Guide();
    private readonly title = create("p", "made-title outlined");
    private readonly test = button("▶️", "test", "go captioned test-key", () => this.tell("test"));
    private readonly bar = new TopBar(this.tell, this.guide, this.test);
    private readonly strip = new Strip(
        (subject) => this.turnTo(subject),
        (row) => this.add(row),
    );
    private readonly tray = new Tray(() => this.browse());
    private readonly dragging = new Dragging(this.strip.cards.root, this.tell, (at) => {
        this.guide.hush();
        this.choose(at);
    });
    private readonly root: HTMLElement;
    private sheet: EditorSheet | undefined;
    private language: Language = "en";
    /** The last input was an edit, and the player has not been told that it was refused. */
    private awaitsVerdict = false;
    /** The last view came without its sheet. */
    private isBehind = false;
    private isOnStage = false;
    /** The place that the palette paints, and the key of its card. */
    private brush: { card: number; slot: number } | undefined;

    constructor(private readonly send: Send) {
        const { preview, bar, guide, dragging, strip, tray } = this;
        const window = create("div", "editor-window", preview.root, bar.root, this.title, guide.root, dragging.zones);
        const heading = create("h2", "unseen", phrase("editor"));
        this.root = create("section", "screen", heading, window, strip.root, tray.tabs.root, tray.root, this.test);
        Object.assign(this.root, { id: "editor", hidden: true }).dataset.on = "editor";
        find("#tools").before(this.root);
        answerPresses(this.root, strip, guide);
        // A key says what it does by the sheet, so a press must not find the last one.
        this.root.addEventListener("click", this.catchUp, true);
        addEventListener("keydown", (key) => this.onKey(key));
    }

    draw({ screen, content: { editor }, language }: View): void {
        this.language = language;
        this.preview.show(editor?.preview);
        this.isBehind = editor?.sheet === null;
        if (editor?.sheet === null) {
            void afterNextFrame().then(this.catchUp);
            return;
        }
        this.sheet = editor?.sheet;
        this.dragging.chosen = editor?.sheet.chosen;
        if (editor) {
            this.drawEditor(editor.sheet);
            if (editor.refused && this.awaitsVerdict) this.explain(editor.refused);
            return;
        }
        this.dragging.letGo();
        this.guide.hush();
        // A test comes back to the tray as it was left.
        if (screen === "workshop" || screen === "made" || screen === "home") this.reset();
    }

    /** An edit's own frame has only the new preview. The cards and the keys follow it. */
    private readonly catchUp = (): void => {
        if (this.isBehind) this.send({ editor: "catchUp" });
    };

    private drawEditor(sheet: EditorSheet): void {
        const { language } = this;
        const { at } = sheet.chosen;
        const card = sheet.rows.find(({ row }) => row === at.row)?.cards[at.index];
        if (this.brush && (this.brush.card !== card?.key || this.brush.slot >= card.slots.length))
            this.brush = undefined;
        const brush = {
            slot: this.brush?.slot ?? null,
            choose: (slot: number | null): void => {
                this.brush = card && slot !== null ? { card: card.key, slot } : undefined;
                this.browse();
            },
        };
        const isOfCard = card && !this.isOnStage;
        this.tray.draw(isOfCard ? cardPanes(sheet, card, brush, this.tell) : stagePanes(sheet, language, this.tell));
        this.strip.draw(sheet, isOfCard ? at : "stage");
        this.bar.draw(sheet);
        this.root.classList.toggle("on-stage", !isOfCard);
        this.title.textContent = nameOf(sheet.name, language);
    }

    private explain(refusal: EditRefusal): void {
        this.awaitsVerdict = false;
        this.guide.tell("ouch", say(`limit-${refusal}`), refusal === "needed" ? picture("🚧") : limitPicture(refusal));
    }

    /** After a press that changes only what the page shows. The engine makes its sound. */
    private browse(): void {
        if (this.sheet) this.drawEditor(this.sheet);
        this.tell("browse");
    }

    /** A second press on a card opens its tools. */
    private turnTo(subject: Subject): void {
        if (subject === "stage") {
            this.isOnStage = true;
            this.browse();
            return;
        }
        if (!this.isOnStage && isSameCard(this.sheet?.chosen.at, subject)) this.tray.open("tools");
        this.choose(subject);
    }

    private choose(at: CardAt): void {
        this.isOnStage = false;
        this.tell({ choose: at });
    }

    private add(row: CardRow): void {
        this.isOnStage = false;
        this.tell({ edit: { add: row } });
    }

    private onKey(key: KeyboardEvent): void {
        if (!this.sheet) return;
        // A layout with no Latin letters has its shortcuts where an English one does.
        const name = /^[a-z]$/i.test(key.key) ? key.key : key.code.replace("Key", "");
        const letter = key.ctrlKey || key.metaKey ? name.toLowerCase() : "";
        if (letter === "z" || letter === "y") this.tell(letter === "y" || key.shiftKey ? "redo" : "undo");
        else if (key.key === "Delete" && !key.repeat && !this.isOnStage) this.tell({ edit: "remove" });
        else return;
        key.preventDefault();
    }

    private reset(): void {
        this.isOnStage = false;
        this.brush = undefined;
        for (const part of [this.tray, this.strip, this.bar]) part.reset();
    }
}
