import type { Language, LobbyView, PartyScene } from "../../../base/bridge/types.ts";
import { create, show } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { button } from "../../../base/widgets/widgets.ts";
import { playerName } from "./seats.ts";

/** The wait for a match in a room. */
export class LobbyCard {
    private readonly words = create("p", "");
    private readonly start: HTMLElement;
    readonly root: HTMLElement;

    constructor(onStart: () => void) {
        this.start = button("▶️", "start", "go worded", onStart);
        this.root = create("div", "card lobby", this.words, this.start);
    }

    update({ starter, isReady, startsIn }: LobbyView, party: PartyScene, language: Language): void {
        const mayStart = starter === null || starter === party.you;
        const words = !mayStart
            ? phrase("waitingForStarter", "", playerName(party, starter, language))
            : startsIn === null
              ? phrase("startWhenReady")
              : phrase("matchIn", "", String(startsIn));
        this.words.replaceChildren(words);
        show(this.start, mayStart && !isReady);
    }
}
