import { picture } from "../../base/art/pictures.ts";
import type { TablePlayer, View } from "../../base/bridge/types.ts";
import { create, find, onNewValue, show } from "../../base/dom.ts";
import { phrase } from "../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../base/together/colours.ts";
import { SIGNS } from "../../base/together/figures.ts";
import { spoken } from "../../base/widgets/widgets.ts";
import "./match.css";

/** What a match adds to the pause: whose gamepad it is waiting for, and the way back to the players. */
export class MatchPause {
    private readonly root = find("#pause");
    private readonly card = spoken(create("div", "lost-pad"));

    constructor(private readonly players: HTMLElement) {
        find(".main", this.root).prepend(this.card);
        find("[data-action=home]", this.root).after(players);
    }

    draw({ table }: View): void {
        show(this.players, table !== null);
        this.tell(table?.players.find(({ presence }) => presence === "missing"));
    }

    private readonly tell = onNewValue((person: TablePlayer | undefined) => {
        show(this.card, !!person);
        this.root.classList.toggle("unplugged", !!person);
        if (!person) return this.card.replaceChildren();
        const signs = create("p", "", ...[person.figure, SIGNS.gamepad, SIGNS.unplugged].map(picture));
        this.card.style.setProperty("--player", PLAYER_COLOURS[person.number - 1] ?? "");
        this.card.replaceChildren(
            signs,
            create("b", "", phrase("padDropped", "", String(person.number))),
            phrase("plugItIn"),
        );
    });
}
