import pictures from "virtual:art/screens/updates";
import { Mascot } from "../../base/art/mascot.ts";
import { addPictures, picture } from "../../base/art/pictures.ts";
import type { UpdatesInput, UpdatesView } from "../../base/bridge/types.ts";
import type { Component, PageContext } from "../../base/component.ts";
import { create, onNewValue, show } from "../../base/dom.ts";
import { formatPercent, type Phrase, phrase, setLabel, setLanguage, setPhrase } from "../../base/text/text.ts";
import { cardScreen, control, spoken } from "../../base/widgets/widgets.ts";
import { type Telling, tellingOf } from "./telling.ts";
import "./updates.css";

/** The buttons that lead to the screen. Each is styled as its neighbours are. */
export type Openers = Record<"onHome" | "inSettings" | "onNotice", HTMLElement>;

/** A copy that has no updates never shows the screen, and `place` is never called. */
export function load({ send, ui }: PageContext, place: (openers: Openers) => void): Component {
    addPictures(pictures);
    const act = (updates: UpdatesInput) => () => send({ updates });
    const opener = (className: string, caption: Phrase): HTMLElement =>
        control("updates", className, act("open"), picture("✨"), phrase(caption));
    const openers = {
        onHome: opener("quiet captioned update-offer", "updateOffer"),
        inSettings: opener("plain", "updatesTitle"),
        onNotice: opener("calm captioned", "updateOffer"),
    };
    let card: UpdatesCard | undefined;
    return {
        draw({ updates, screen }) {
            if (updates && !card) {
                card = new UpdatesCard(act("proceed"), act("later"));
                place(openers);
                // They were not in the page to hear of a change of language.
                setLanguage();
                ui.showWhatApplies();
            }
            show(openers.onHome, screen === "home" && updates?.isOnHome === true);
            show(openers.onNotice, updates?.isOnNotice === true);
            if (updates && screen === "updates") card?.draw(updates);
        },
    };
}

class UpdatesCard {
    private readonly pip = new Mascot("content");
    private readonly heading = create("h3", "");
    private readonly line = create("p", "prose");
    private readonly bar = create("i", "meter", create("i", ""));
    private readonly percent = create("b", "");
    private readonly progress = create("div", "update-progress", this.bar, this.percent);
    private readonly current = create("p", "small-print");
    private readonly proceed: HTMLButtonElement;
    private readonly later: HTMLButtonElement;
    private readonly root: HTMLElement;

    constructor(onProceed: () => void, onLater: () => void) {
        this.proceed = control("proceed", "go", onProceed);
        this.later = control("later", "plain", onLater);
        this.bar.setAttribute("role", "meter");
        setLabel(this.bar, "updateDownloading");
        const words = spoken(create("div", "", this.heading, this.line));
        const news = create("div", "update-news", this.pip.root, words);
        const choices = create("div", "choices", this.later, this.proceed);
        this.root = cardScreen("updatesTitle", news, this.progress, choices, this.current);
        Object.assign(this.root, { id: "updates" }).dataset.on = "updates";
    }

    draw(view: UpdatesView): void {
        const { state } = view;
        this.root.dataset.state = state.name === "failed" ? state.detail : state.name;
        show(this.progress, state.name === "downloading");
        if (state.name === "downloading") {
            this.bar.style.setProperty("--share", String(state.detail / 100));
            this.bar.setAttribute("aria-valuenow", String(state.detail));
            this.percent.textContent = formatPercent(state.detail);
        }
        this.tell(tellingOf(view), view.newer ?? "", view.current);
    }

    private readonly tell = onNewValue((telling: Telling, newer: string, current: string) => {
        this.pip.feel(telling.mood);
        setPhrase(this.heading, telling.heading, newer);
        show(this.line, telling.line !== undefined);
        if (telling.line) setPhrase(this.line, telling.line);
        show(this.proceed, telling.proceed !== undefined);
        if (telling.proceed) setPhrase(this.proceed, telling.proceed);
        show(this.later, telling.later !== undefined);
        if (telling.later) setPhrase(this.later, telling.later);
        setPhrase(this.current, "yourVersion", current);
    });
}
