import { picture } from "../../base/art/pictures.ts";
import { RHYTHM_MS, type TablePlayer, type View } from "../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../base/dom.ts";
import { type Phrase, phrase, setPhrase } from "../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../base/together/colours.ts";
import { SIGNS } from "../../base/together/figures.ts";
import { spoken } from "../../base/widgets/widgets.ts";
import "./match.css";

/** What a match adds to the pause: whose gamepad it is waiting for, and the way back to the players. */
export class MatchPause {
    private readonly root = find("#pause");
    private readonly card = spoken(create("div", "lost-pad"));
    private readonly resume = find("[data-action=resume] span", this.root);
    private resumeLabel: Phrase = "resume";
    private timer = 0;

    constructor(private readonly players: HTMLElement) {
        find(".main", this.root).prepend(this.card);
        find("[data-action=home]", this.root).after(players);
    }

    draw({ table }: View): void {
        show(this.players, table !== null);
        this.tell(table?.players.find(({ presence }) => presence === "missing"));
    }

    /** A stray press has done nothing, although the buttons are awake. */
    askToLetGo(): void {
        if (this.root.hidden) return;
        setPhrase(this.resume, "letGo");
        clearTimeout(this.timer);
        this.timer = setTimeout(() => setPhrase(this.resume, this.resumeLabel), RHYTHM_MS);
    }

    private readonly tell = onNewValue((person: TablePlayer | undefined) => {
        show(this.card, !!person);
        this.root.classList.toggle("unplugged", !!person);
        this.resumeLabel = person ? "playWithout" : "resume";
        setPhrase(this.resume, this.resumeLabel);
        if (!person) return this.card.replaceChildren();
        const signs = create("p", "spare", ...[person.figure, SIGNS.gamepad, SIGNS.unplugged].map(picture));
        this.card.style.setProperty("--player", PLAYER_COLOURS[person.number - 1] ?? "");
        this.card.replaceChildren(
            signs,
            create("b", "", phrase("padDropped", "", String(person.number))),
            phrase("plugItIn"),
        );
    });
}
