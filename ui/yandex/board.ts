import { picture } from "../base/art/pictures.ts";
import { create, find } from "../base/dom.ts";
import type { StageContext } from "../base/stage.ts";
import { formatNumber, type Phrase, phrase } from "../base/text/text.ts";
import { button, cardScreen } from "../base/widgets/widgets.ts";
import { Chore } from "./pacing.ts";
import type { SDKManager, Standing } from "./sdk-manager.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** Looking again within this time shows the same standings, which keeps within 20 look-ups in five minutes. */
const FRESH_MS = 20_000;

/** The leaderboard screen. */
export class Board {
    private readonly root: HTMLElement;
    private readonly known = new Map<string, { standings: Standing[]; at: number }>();
    private readonly loading = new Chore("loading the board", 0, () => this.load());
    private name: string | undefined;

    constructor(
        private readonly sdk: SDKManager,
        { send, ui }: StageContext,
    ) {
        const home = button("🏠", "home", "plain big", () => send({ action: "home" }));
        const login = button("🔑", "login", "calm big worded", () => void sdk.logIn());
        const benefit = create("p", "small-print", phrase("loginBenefit"));
        login.hidden = benefit.hidden = true;
        this.root = cardScreen("leaders", create("div", "board"), benefit, create("div", "actions", home, login));
        ui.showWhatApplies();
    }

    /** `name` is the board to show, or undefined while another screen is up. */
    show(name: string | undefined): void {
        if (name === this.name) return;
        this.name = name;
        if (!name) return;
        this.draw(this.known.get(name)?.standings ?? "boardLoading");
        this.loading.request();
    }

    refresh(): void {
        for (const known of this.known.values()) known.at = -Infinity;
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
            if (name === this.name) this.draw(standings);
        } catch (error) {
            if (!known && name === this.name) this.draw("boardUnreachable");
            throw error;
        }
    }

    private draw(content: Standing[] | Phrase): void {
        const board = find(".board", this.root);
        if (typeof content === "string") board.replaceChildren(phrase(content));
        else if (content.length === 0) board.replaceChildren(phrase("boardEmpty"));
        else board.replaceChildren(create("ol", "", ...content.map(row)));
    }
}

function row({ rank, name, score, isYou }: Standing, index: number, all: Standing[]): HTMLElement {
    const medal = MEDALS[rank - 1];
    const place = medal ? Object.assign(picture(medal), { ariaLabel: String(rank) }) : formatNumber(rank);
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
