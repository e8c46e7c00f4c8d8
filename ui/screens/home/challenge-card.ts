import type { ChallengeView } from "../../base/bridge/types.ts";
import { find, show } from "../../base/dom.ts";
import { formatNumber, type Phrase, say, setPhrase } from "../../base/text/text.ts";

/** Says what ▶️ will start after a friend's link. */
export function showChallenge(challenge: ChallengeView | null, game: Phrase, mode: Phrase): void {
    const card = find("#challenge");
    show(card, challenge !== null);
    find("#home").classList.toggle("challenged", challenge !== null);
    if (!challenge) return;
    const { code, score, isDaily } = challenge;
    Object.assign(card.dataset, { seed: code, value: score ?? "" });
    setPhrase(find("h2", card), isDaily ? "daily" : score === null ? "friendsRun" : "challenge");
    find(".where", card).textContent = `${say(game)} · ${say(mode)}`;
    setPhrase(find(".target span", card), score === null ? "seed" : "toBeat");
    find(".target b", card).textContent = score === null ? code : formatNumber(score);
}
