import { setPicture } from "../../base/art/pictures.ts";
import type { BoardsInput, BoardsView, BoardView, View } from "../../base/bridge/types.ts";
import type { PageContext } from "../../base/component.ts";
import { create, find, onChange, show } from "../../base/dom.ts";
import { placeName } from "../../base/menu/card.ts";
import { confirmButton } from "../../base/menu/confirm-button.ts";
import { RobotRow } from "../../base/menu/robots.ts";
import { formatDate, type Phrase, phrase, say, setLabel } from "../../base/text/text.ts";
import { button, cardScreen, control, spoken } from "../../base/widgets/widgets.ts";
import { KeyPanel } from "./key.ts";
import { EntryList } from "./list.ts";
import { entryText, placeText, REMOVALS, troubleText } from "./words.ts";

/** The server's board for a day or a week. */
export class BoardScreen {
    readonly root: HTMLElement;
    private readonly list: EntryList;
    private readonly key: KeyPanel;
    private readonly day = this.control("dayBoard", "", { week: false });
    private readonly week = this.control("weekBoard", "", { week: true });
    private readonly later = this.arrow("later", 1);
    private readonly retry = this.control("tryAgain", "calm worded", "reload");
    private readonly where = create("p", "where");
    private readonly message = create("p", "message");
    private readonly note = create("p", "small-print");
    private readonly warning = create("p", "small-print");
    private readonly robots = new RobotRow("robotsUnranked", (race) => this.context.send({ today: { race } }));
    private readonly status = spoken(create("p", "status"));
    private readonly submit = button("🔒", "submit", "switch", () => this.toggleSubmit());
    private readonly remove = confirmButton("🗑️", "remove", "removeSure", "plain worded", () =>
        this.context.send({ boards: "remove" }),
    );
    private readonly start = button("▶️", "playDaily", "go worded", () => this.context.send({ action: "start" }));
    private shownList = "";

    constructor(private readonly context: PageContext) {
        this.list = new EntryList(context.send);
        this.key = new KeyPanel(context.send);
        this.start.dataset.action = "start";
        this.status.addEventListener("click", () => this.list.showOwnRow());
        const periods = create(
            "div",
            "periods",
            this.arrow("earlier", -1),
            create("span", "choice", this.day, this.week),
            this.later,
        );
        const entries = create(
            "div",
            "entries scroll",
            this.message,
            this.retry,
            this.list.root,
            this.robots.root,
            this.note,
            this.key.root,
            this.remove,
        );
        entries.tabIndex = 0;
        const consent = create("div", "consent", create("div", "row", phrase("submit"), this.submit), this.warning);
        this.root = cardScreen(
            "boards",
            periods,
            this.where,
            entries,
            this.status,
            consent,
            create("div", "choices", this.start),
        );
        this.root.id = "standings";
    }

    draw(view: View, boards: BoardsView, board: BoardView): void {
        this.drawList(JSON.stringify([board.standings, board.canRace, view.language]), board);
        this.day.setAttribute("aria-pressed", String(!board.isWeek));
        this.week.setAttribute("aria-pressed", String(board.isWeek));
        this.later.disabled = board.isCurrent;
        this.robots.draw(boards.robots, view.language);
        for (const starter of [this.start, ...this.robots.buttons]) starter.disabled = this.context.ui.isLoading;
        setText(this.where, `${placeName(this.context.games, view)} · ${dates(board)}`);
        setText(this.message, message(board));
        // Whoever is about to opt in sees beside the switch what that means.
        setText(this.warning, boards.isSubmitting ? "" : privacy(boards));
        setText(this.note, board.isWeek ? say("weekNote") : boards.isSubmitting ? privacy(boards) : "");
        setText(this.status, status(boards, board));
        show(this.retry, board.trouble !== null || boards.removal === "failed");
        show(this.remove, boards.canRemove && boards.removal !== "done");
        this.root.classList.toggle("loading", board.isLoading);
        this.drawSubmit(boards.isSubmitting);
        this.drawTrouble(board.trouble !== null || boards.removal === "failed");
        this.key.draw(boards.key);
    }

    leave(): void {
        if (this.shownList === "") return;
        this.shownList = "";
        this.list.forget();
        this.key.draw(null);
    }

    private drawList(key: string, board: BoardView): void {
        if (key !== this.shownList) this.list.draw(board);
        this.shownList = key;
    }

    private readonly drawSubmit = onChange((isOn: boolean) => {
        this.submit.setAttribute("aria-pressed", String(isOn));
        setPicture(find("img", this.submit), isOn ? "🥇" : "🔒");
    });

    /** The message and its button are at the top of the list. */
    private readonly drawTrouble = onChange((hasTrouble: boolean) => {
        if (hasTrouble) find(".entries", this.root).scrollTop = 0;
    });

    private toggleSubmit(): void {
        const [a = 0, b = 0, c = 0, d = 0] = crypto.getRandomValues(new Uint32Array(4));
        this.context.send({ boards: { submit: [a, b, c, d] } });
    }

    private control(name: Phrase, className: string, input: BoardsInput): HTMLButtonElement {
        return control(name, className, () => this.context.send({ boards: input }), phrase(name));
    }

    private arrow(name: Phrase, step: number): HTMLButtonElement {
        const element = control(name, "plain arrow", () => this.context.send({ boards: { step } }));
        setLabel(element, name);
        return element;
    }
}

/** A live region is read out whenever its text is set, even to what it is. */
function setText(element: HTMLElement, text: string): void {
    if (element.textContent !== text) element.textContent = text;
}

function dates({ day, isWeek }: BoardView): string {
    return (isWeek ? [day, day + 6] : [day]).map(formatDate).join(" – ");
}

function message({ standings, trouble, isCurrent }: BoardView): string {
    if (trouble) return troubleText(trouble);
    if (!standings) return say("boardLoading");
    return standings.total > 0 ? "" : say(isCurrent ? "boardEmpty" : "boardWasEmpty");
}

function privacy({ isExposed }: BoardsView): string {
    return isExposed ? `${say("submitNote")} ${say("exposed")}` : say("submitNote");
}

function status({ entry, removal }: BoardsView, { standings }: BoardView): string {
    if (removal) return say(REMOVALS[removal]);
    if (entry) return entryText(entry);
    return standings?.you ? placeText(standings.you.place) : "";
}
