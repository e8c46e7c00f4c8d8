import { picture } from "../../../base/art/pictures.ts";
import type { Language, PartyScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { wordsOf } from "./rounds.ts";
import { colourOf, headOf, playerName } from "./seats.ts";
import "./tally-card.css";

/** In the order of the round, with the scores that gave the points. The last totals are kept for the podium. */
export function tallyCard(party: PartyScene, language: Language): HTMLElement {
    const { emoji, title } = wordsOf(party);
    const ranked = [...party.players.entries()].sort(([, a], [, b]) => b.score - a.score);
    const isLast = party.round === party.rounds;
    const most = Math.max(...party.players.map(({ points }) => points));
    const rows = ranked.map(([seat, player], rank) => {
        const row = create(
            "li",
            party.yours.includes(seat) ? "yours" : "",
            picture(headOf(player)),
            create("span", "name", playerName(party, seat, language)),
            create("span", "made", picture(emoji[0]), String(player.score)),
            create("b", "gained", `+${player.gained ?? 0}`),
            create(
                "b",
                player.points === most && !isLast ? "total first" : "total",
                isLast ? "?" : String(player.points),
            ),
        );
        row.style.cssText = `--seat:${colourOf(seat)};--rank:${rank}`;
        return row;
    });
    return create("div", "card tally-card", create("h2", "", phrase(title)), create("ol", "", ...rows));
}
