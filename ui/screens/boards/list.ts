import pictures from "virtual:art/screens/boards";
import { picture } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { BoardEntry, BoardView } from "../../base/bridge/types.ts";
import { create, findAll } from "../../base/dom.ts";
import { exactLimit, formatNumber, phrase } from "../../base/text/text.ts";
import { button, control } from "../../base/widgets/widgets.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** How many signs of its rank and its score a row has room for beside its buttons. */
const ROOM = 11;

/** The largest numbers that are written in full. */
type Limits = Record<"rank" | "score", number>;

/** The top of a board and the player's neighbours. The row that is picked offers its run, and at first that is the winner's. */
export class EntryList {
    readonly root = create("ol", "");
    private readonly watch = button("📺", "watch", "calm captioned", () =>
        this.send({ boards: { watch: this.picked } }),
    );
    private readonly race = button("👻", "race", "go captioned", () => this.send({ boards: { race: this.picked } }));
    private readonly more = control("more", "plain", () => this.send({ boards: "more" }), phrase("more"));
    private picked = "";

    constructor(private readonly send: Send) {}

    draw({ standings, canRace }: BoardView): void {
        const top = standings?.entries ?? [];
        const near = standings?.you?.neighbours.filter(({ replay }) => top.every((it) => it.replay !== replay)) ?? [];
        const isJoined = near.length < (standings?.you?.neighbours.length ?? 0);
        const more = top.length + near.length < (standings?.total ?? 0) ? [create("li", "gap", this.more)] : [];
        const shown = [...top, ...near];
        const [ranks, scores] = [shown.map(({ rank }) => rank), shown.map(({ score }) => score)];
        const limits = { rank: exactLimit(ranks, 9999), score: exactLimit(scores) };
        const row = (entry: BoardEntry): HTMLElement => this.row(entry, limits);
        const [upper, lower] = [top.map(row), near.map(row)];
        this.root.replaceChildren(...upper, ...(isJoined ? [...lower, ...more] : [...more, ...lower]));
        this.race.hidden = !canRace;
        this.pick(shown.find(({ replay }) => replay === this.picked)?.replay ?? top[0]?.replay ?? "");
    }

    forget(): void {
        this.picked = "";
        this.root.replaceChildren();
    }

    showOwnRow(): void {
        const own = this.root.querySelector<HTMLElement>(".you");
        const list = this.root.parentElement;
        if (own && list) list.scrollTop = own.offsetTop - (list.clientHeight - own.offsetHeight) / 2;
    }

    private pick(replay: string): void {
        this.picked = replay;
        for (const row of findAll("[data-rank]", this.root)) {
            const isPicked = row.dataset.replay === replay;
            row.firstElementChild?.setAttribute("aria-expanded", String(isPicked));
            if (isPicked) row.append(this.watch, this.race);
        }
    }

    /** Everything in an entry is the server's word, and is shown as text. */
    private row({ rank, name, emoji, score, replay, isYou }: BoardEntry, limits: Limits): HTMLElement {
        const medal = MEDALS[rank - 1];
        const [rankText, scoreText] = [formatNumber(rank, limits.rank), formatNumber(score, limits.score)];
        const place = create("span", "rank", medal ? Object.assign(picture(medal), { alt: String(rank) }) : rankText);
        const who = create("bdi", "", ...(isYou ? [phrase("you"), " · "] : []), name);
        const face = picture(Object.keys(pictures).includes(emoji) ? emoji : "🙂");
        const pick = create("button", "player", place, face, create("span", "words", who, create("b", "", scoreText)));
        pick.addEventListener("click", () => this.pick(replay));
        const row = create("li", isYou ? "you" : "", pick);
        row.classList.toggle("lengthy", rankText.length + scoreText.length > ROOM);
        Object.assign(row.dataset, { rank, value: score, replay });
        return row;
    }
}
