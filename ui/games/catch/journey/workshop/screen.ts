import { chosenLook, type Look } from "../../../../base/art/look.ts";
import { Mascot } from "../../../../base/art/mascot.ts";
import { isMotionReduced } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { Send } from "../../../../base/bridge/bridge.ts";
import type { Language, StageTile, View, WorkshopInput, WorkshopView } from "../../../../base/bridge/types.ts";
import { create, find, onChange, onNewValue, show } from "../../../../base/dom.ts";
import { phrase, setPhrase } from "../../../../base/text/text.ts";
import { button, entry, spoken } from "../../../../base/widgets/widgets.ts";
import { nameOf } from "./names.ts";
import { Shelf } from "./shelf.ts";
import { madeTile, remixTile, templateTile, unreadableTile } from "./tiles.ts";
import "./screen.css";
import "./shelf.css";

const CODE_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** The shelves in one scroll, over a bench that has the way to a new stage. */
export class WorkshopScreen {
    private readonly greeting = create("p", "");
    private readonly welcome = create("div", "welcome", new Mascot("joy").root, this.greeting);
    private readonly form = entry("stageCode", CODE_SIGNS, button("📬", "openCode", "calm captioned"), (code) =>
        this.ask({ code }),
    );
    private readonly own = new Shelf("🛠️", "ownStages");
    private readonly received = new Shelf("💌", "receivedStages", this.form);
    private readonly moreIdeas = create("p", "made-note", picture("🔒"), phrase("moreIdeas"));
    private readonly templates = new Shelf("💡", "templates", this.moreIdeas);
    private readonly remixes = new Shelf("🗺️", "remixCleared");
    private readonly shelves = [this.own, this.received, this.templates, this.remixes];
    private readonly scroll = create("div", "scroll entries", this.welcome, ...this.shelves.map(({ root }) => root));
    private readonly removedName = spoken(create("p", ""));
    private readonly putBack = button("↩️", "putBack", "calm worded", () => this.ask("putBack"));
    private readonly removed = create("div", "removed", this.removedName, this.putBack);
    private readonly newStage = button("✏️", "newStage", "go huge worded", () => this.ask("new"));
    private readonly daily = button("▶️", "dailyRemix", "go huge worded", () => this.ask("daily"));
    private readonly toTemplates = button("💡", "templates", "calm captioned", () => this.turnTo(this.templates));
    private readonly toCode = button("💌", "codeShort", "calm captioned", () => this.turnTo(this.received));

    constructor(private readonly send: Send) {
        find("input", this.form).setAttribute("name", "made");
        const header = create("header", "", create("h2", "", phrase("workshop")));
        const bench = create("div", "workbench", this.toTemplates, this.newStage, this.daily, this.toCode);
        const root = create("section", "screen", header, this.scroll, this.removed, bench);
        Object.assign(root, { id: "workshop", hidden: true }).dataset.on = "workshop";
        find("#tools").before(root);
    }

    draw({ content: { workshop, made }, language }: View): void {
        // The code has been taken.
        if (made) this.form.reset();
        if (!workshop) return;
        this.forgetTiles(language, chosenLook());
        this.fill(workshop, language, chosenLook());
    }

    private ask(workshop: WorkshopInput): void {
        this.send({ workshop });
    }

    private readonly forgetTiles = onChange((_language: Language, _look: Look) => {
        for (const shelf of this.shelves) shelf.clear();
    });

    private readonly fill = onNewValue((workshop: WorkshopView, language: Language, _look: Look) => {
        const { isOpen, opensAt, own, received, unreadable, room, templates, remixable, removed } = workshop;
        const kept = (stage: StageTile | number): HTMLElement =>
            typeof stage === "number"
                ? unreadableTile(() => this.ask({ remove: stage }))
                : madeTile(stage, language, () => this.ask({ open: stage.key }));
        this.own.fill(own, kept);
        this.own.showRoom(own.length, room);
        this.received.fill([...received, ...unreadable], kept);
        this.received.showRoom(received.length, room);
        this.templates.fill(
            templates.map((template) => ({ ...template, isMet: isOpen && template.isMet })),
            (template) => templateTile(template, () => this.ask({ template: template.key })),
        );
        this.remixes.fill(remixable, ({ number, thumb }) =>
            remixTile(number, thumb, () => this.ask({ remixStage: number })),
        );

        setPhrase(this.greeting, isOpen ? "firstStage" : "workshopLocked", String(opensAt));
        show(this.welcome, own.length === 0);
        show(this.moreIdeas, isOpen && templates.some(({ isMet }) => !isMet));
        show(this.own.root, own.length > 0);
        show(this.remixes.root, isOpen && remixable.length > 0);
        for (const control of [this.newStage, this.toTemplates, this.toCode]) show(control, isOpen);
        show(this.daily, !isOpen);
        show(this.removed, removed !== null);
        this.removedName.replaceChildren(
            ...(removed ? [picture("🗑️"), phrase("stageRemoved", "", nameOf(removed.name, language))] : []),
        );
    });

    private turnTo({ root }: Shelf): void {
        root.querySelector<HTMLElement>("input, button:enabled")?.focus({ preventScroll: true });
        this.scroll.scrollTo({ top: root.offsetTop, behavior: isMotionReduced() ? "auto" : "smooth" });
    }
}
