import { picture } from "../../base/art/pictures.ts";
import type { TablePlayer, View } from "../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../base/dom.ts";
import { formatCount, formatNumber, phrase, setPhrase } from "../../base/text/text.ts";
import { setHooks } from "../../base/together/chips.ts";
import { PLAYER_COLOURS } from "../../base/together/colours.ts";
import { SIGNS } from "../../base/together/figures.ts";
import { schemeOf } from "../../base/together/hands.ts";
import "./match-result.css";

/** What a match adds to the result: who has won, and everybody's score and wins. */
export class MatchResult {
    private readonly root = find("#over");
    private readonly winners = create("div", "match-winners");
    private readonly row = create("div", "match-scores");

    constructor() {
        find(".portrait", this.root).append(this.winners);
        find(".aftermath .story", this.root).before(this.row);
    }

    draw(view: View): void {
        const players = view.content.result && view.table ? view.table.players : [];
        const scored = schemeOf(view.mode)?.hasOwnScores ? [] : players;
        this.crown(players);
        this.list(scored, scored.length > 0 ? view.scores : [], view.language);
        if (players.length > 0) this.announce(players.filter(({ hasWon }) => hasWon));
    }

    /** The winners take the mascot's place. If nobody here has won, a robot has. */
    private readonly crown = onNewValue((players: TablePlayer[]) => {
        const winners = players.filter(({ hasWon }) => hasWon);
        const [figures, isAlone] = [winners.map(({ figure }) => figure), winners.length <= 1];
        this.root.classList.toggle("crowned", players.length > 0);
        show(this.winners, players.length > 0);
        this.winners.replaceChildren(
            ...(isAlone ? [figures[0] ?? SIGNS.robot, SIGNS.winner] : figures).map((emoji) => picture(emoji)),
        );
        this.winners.classList.toggle("alone", isAlone);
        const colour = isAlone && winners[0] ? PLAYER_COLOURS[winners[0].number - 1] : undefined;
        this.root.style.setProperty("--mood", colour ?? "");
    });

    private readonly list = onNewValue((players: TablePlayer[], scores: number[], _language: string) => {
        show(this.row, players.length > 0);
        this.row.replaceChildren(...players.map((person, player) => tile(person, scores[player] ?? 0)));
    });

    /** The card has written a heading for a player alone. */
    private announce([winner, another]: TablePlayer[]): void {
        const heading = find("h2", this.root);
        const words = another ? "tiedRival" : winner ? "playerWins" : "lostToRobot";
        if (heading.dataset.text !== words) setPhrase(heading, words, String(winner?.number));
    }
}

function tile(person: TablePlayer, score: number): HTMLElement {
    const wins = create(
        "span",
        "match-wins",
        picture("🏆"),
        phrase("matchesWon", "unseen"),
        formatCount(person.wins, 99),
    );
    const name = phrase("playerNumber", "match-name", String(person.number));
    const root = create(
        "p",
        "match-score",
        picture(person.figure),
        name,
        create("b", "", formatNumber(score, 99_999)),
        wins,
    );
    root.classList.toggle("victor", person.hasWon);
    setHooks(root, person, score);
    return root;
}
