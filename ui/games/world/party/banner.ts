import type { PartyScene } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import type { Brush } from "../stage/brush.ts";
import { wordsOf } from "./rounds.ts";
import { colourOf } from "./seats.ts";

/** Behind the top fence, where figures pass in front of it. */
const Y = -0.85;
/** The width of an average letter, as a share of its size. */
const LETTER = 0.54;

/** For whoever missed the card. */
export function drawRule(brush: Brush, party: PartyScene): void {
    const rule = say(wordsOf(party).rule);
    brush.label(rule, party.columns / 2, Y, Math.min(0.5, (party.columns + 0.6) / (LETTER * rule.length)));
}

/** A replay has no HUD. */
export function drawScores(brush: Brush, party: PartyScene): void {
    brush.sticker(wordsOf(party).emoji[0], 0.5, Y, 1, { isUpright: true, outline: "#fff" });
    if (party.phase === "play") brush.label(String(party.left), 1.7, Y, 0.8);
    for (const [seat, { score, points }] of party.players.entries()) {
        const x = party.columns - 5.5 + 1.6 * seat;
        brush.oval(colourOf(seat), x, Y, 0.74, 0.48);
        brush.label(String(party.phase === "over" ? points : score), x, Y, 0.68);
    }
}
