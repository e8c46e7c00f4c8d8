import { picture } from "../../base/art/pictures.ts";
import type { View } from "../../base/bridge/types.ts";
import { type Games, modeOf, type PageContext } from "../../base/component.ts";
import { create, find, show } from "../../base/dom.ts";
import { formatNumber, type Phrase, phrase, setPhrase } from "../../base/text/text.ts";
import { button, cardScreen, control } from "../../base/widgets/widgets.ts";
import "./board.css";
import { Chore } from "./pacing.ts";
import type { SDKManager, Standing } from "./sdk-manager.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** Looking again within this time shows the same standings, which keeps within 20 look-ups in five minutes. */
const FRESH_MS = 20_000;

const STARS = "stars";

/** The Console's name for the board that the engine calls `catch`, `catch-rush` or `stars`. It allows no dash. */
export function boardOf(key: string): string {
    return key === "catch" ? "leader" : key.replace(/.*-/, "");
}

/** The screen of the boards: the chosen mode's board if it has one, and that of stars. */
export class Board {
    private readonly root: HTMLElement;
    private readonly known = new Map<string, { standings: Standing[]; at: number }>();
    private readonly loading = new Chore("loading the board", 0, () => this.load());
    private readonly games: Games;
    private readonly modeTab = create("button", "");
    private readonly starsTab = control("stars", "", () => this.show(STARS), phrase("stars"));
    private readonly tabs = create("span", "choice", this.modeTab, this.starsTab);
    private modeBoard = STARS;
    private name: string | undefined;

    constructor(
        private readonly sdk: SDKManager,
        { send, ui, games }: PageContext,
    ) {
        this.games = games;
        this.modeTab.addEventListener("click", () => this.show(this.modeBoard));
        const home = button("🏠", "home", "plain big", () => send({ action: "home" }));
        const login = button("🔑", "login", "calm big worded", () => void sdk.logIn());
        const benefit = create("p", "small-print", phrase("loginBenefit"));
        login.hidden = benefit.hidden = true;
        this.root = cardScreen(
            "boards",
            this.tabs,
            create("div", "board scroll"),
            benefit,
            create("div", "buttons", home, login),
        );
        ui.showWhatApplies();
    }

    draw(view: View): void {
        const boards = view.content.portalBoards;
        if (!boards) this.name = undefined;
        if (!boards || this.name) return;
        this.modeBoard = boardOf(boards.board ?? STARS);
        setPhrase(this.modeTab, modeOf(this.games, view).name);
        show(this.modeTab, this.modeBoard !== STARS);
        this.show(this.modeBoard);
    }

    refresh(): void {
        for (const known of this.known.values()) known.at = -Infinity;
        this.loading.request();
    }

    private show(name: string): void {
        this.name = name;
        this.modeTab.setAttribute("aria-pressed", String(name !== STARS));
        this.starsTab.setAttribute("aria-pressed", String(name === STARS));
        this.fill(this.known.get(name)?.standings ?? "boardLoading");
        this.loading.request();
    }

    private async load(): Promise<void> {
        const { name } = this;
        if (!name) return;
        const known = this.known.get(name);
        try {
            const isGuest = await this.sdk.isGuest();
            for (const offer of ["[data-action=login]", ".small-print"]) find(offer, this.root).hidden = !isGuest;
            if (known && performance.now() - known.at < FRESH_MS) return;
            const at = performance.now();
            const standings = await this.sdk.getStandings(name);
            this.known.set(name, { standings, at });
            if (name === this.name) this.fill(standings);
        } catch (error) {
            if (!known && name === this.name) this.fill("boardUnreachable");
            throw error;
        }
    }

    private fill(content: Standing[] | Phrase): void {
        const board = find(".board", this.root);
        if (typeof content === "string") board.replaceChildren(phrase(content));
        else if (content.length === 0) board.replaceChildren(phrase("boardEmpty"));
        else board.replaceChildren(create("ol", "", ...content.map(row)));
    }
}

function row({ rank, name, score, isYou }: Standing, index: number, all: Standing[]): HTMLElement {
    const medal = MEDALS[rank - 1];
    const place = medal ? Object.assign(picture(medal), { alt: String(rank) }) : formatNumber(rank);
    const who = isYou ? phrase("you") : name.trim() || phrase("hiddenName");
    const item = create(
        "li",
        "",
        create("span", "rank", place),
        create("bdi", "", who),
        create("b", "", formatNumber(score)),
    );
    Object.assign(item.dataset, { rank, value: score });
    item.classList.toggle("you", isYou);
    item.classList.toggle("after-gap", rank > (all[index - 1]?.rank ?? 0) + 1);
    return item;
}
