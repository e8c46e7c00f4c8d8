import { picture } from "../../../base/art/pictures.ts";
import type { Language, LobbyView, PartyScene, View } from "../../../base/bridge/types.ts";
import { create, show } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { type Phrase, phrase, setPhrase } from "../../../base/text/text.ts";
import { button, spoken } from "../../../base/widgets/widgets.ts";
import { type Device, deviceInUse } from "../device.ts";
import { faceOf, SEAT_COLOURS } from "../emoji.ts";
import { playerName } from "./cast.ts";
import { wordsOf } from "./rounds.ts";

const CONTROLS: Record<Device, Phrase> = {
    keys: "moveAndDashByKeys",
    touch: "moveAndDashByTouch",
    gamepad: "moveAndDashByStick",
};

function line(className: string, words: Phrase, ...values: string[]): HTMLElement {
    const element = create("p", className);
    setPhrase(element, words, ...values);
    return element;
}

/** What is said between rounds: the wait for a match, a round's rule, and the points that it gave. */
export class Cards {
    readonly root = spoken(create("div", "party-cards"));
    private readonly start: HTMLElement;
    private shown = "";

    constructor(onStart: () => void) {
        this.start = button("▶️", "start", "go worded", onStart);
    }

    update({ screen, language }: View, party: PartyScene): void {
        const lobby = screen === "ready" ? party.lobby : null;
        const kind = lobby ? "lobby" : screen === "playing" ? party.phase : "";
        const key = [kind, party.game, JSON.stringify(lobby), language].join();
        if (key === this.shown) return;
        this.shown = key;
        if (lobby) this.root.replaceChildren(this.wait(lobby, party, language));
        else if (kind === "intro") this.root.replaceChildren(this.intro(party));
        else if (kind === "tally") this.root.replaceChildren(tally(party, language));
        else this.root.replaceChildren();
    }

    private wait({ starter, isReady, startsIn }: LobbyView, party: PartyScene, language: Language): HTMLElement {
        const mayStart = starter === null || starter === party.you;
        const words = !mayStart
            ? line("", "waitingForStarter", playerName(party, starter, language))
            : startsIn === null
              ? line("", "startWhenReady")
              : line("", "matchIn", String(startsIn));
        show(this.start, mayStart && !isReady);
        return create("div", "card lobby", words, this.start);
    }

    private intro(party: PartyScene): HTMLElement {
        const { emoji, title, rule } = wordsOf(party);
        const kicker = party.weight > 1 ? line("round double", "doublePoints") : undefined;
        return create(
            "div",
            "card intro",
            kicker ?? line("round", "roundOf", String(party.round), String(party.rounds)),
            create("h2", "", picture(emoji[0]), phrase(title)),
            line("rule", rule),
            ...(party.round === 1 ? [line("small-print", CONTROLS[deviceInUse()], controlName("action"))] : []),
        );
    }
}

/** In the order of the round, with the scores that gave the points. The last totals are kept for the podium. */
function tally(party: PartyScene, language: Language): HTMLElement {
    const ranked = [...party.players.entries()].sort(([, a], [, b]) => b.score - a.score);
    const rows = ranked.map(([seat, { driver, score, gained, points }], rank) => {
        const row = create(
            "li",
            seat === party.you ? "yours" : "",
            picture(faceOf({ driver, face: "smile" })),
            create("span", "", playerName(party, seat, language)),
            create("span", "made", picture(wordsOf(party).emoji[0]), String(score)),
            create("b", "gained", `+${gained ?? 0}`),
            create("b", "", party.round < party.rounds ? String(points) : "?"),
        );
        row.style.cssText = `--seat:${SEAT_COLOURS[seat]};--rank:${rank}`;
        return row;
    });
    return create("div", "card tally-card", create("h2", "", phrase("roundOver")), create("ol", "", ...rows));
}
