import pictures from "virtual:art/games/world/party/choices";
import { addPictures, picture } from "../../../../base/art/pictures.ts";
import type { Send } from "../../../../base/bridge/bridge.ts";
import type { ChoicesView, Screen, Strength, View } from "../../../../base/bridge/types.ts";
import type { Component } from "../../../../base/component.ts";
import { create, find, findAll, onChange, onNewValue, show } from "../../../../base/dom.ts";
import { moveFocus } from "../../../../base/input/focus.ts";
import { DIRECTIONS, pad, type Vector } from "../../../../base/input/pad.ts";
import { type Phrase, phrase, say, setLabel, setPhrase } from "../../../../base/text/text.ts";
import { optionsSlot } from "../../../../base/together/options.ts";
import { control } from "../../../../base/widgets/widgets.ts";
import { wordsOf } from "../rounds.ts";
import { playerName } from "../seats.ts";
import "./choices.css";

const ROBOTS: Record<Strength, [mood: string, name: Phrase]> = {
    easy: ["💤", "easyBots"],
    normal: ["⚙️", "normalBots"],
    hard: ["🔥", "hardBots"],
};
const STRENGTHS = Object.keys(ROBOTS) as Strength[];

function robot(strength: Strength): HTMLElement {
    const element = create("span", "party-robot", picture("🤖"), picture(ROBOTS[strength][0]));
    element.dataset.strength = strength;
    return element;
}

function gamePicture(game: string): HTMLElement {
    return picture(wordsOf({ game }).emoji[0]);
}

/** The next match's games and bots: a button that shows them in small, and the card that it opens to change them. */
export class Choices implements Component {
    private readonly opener: HTMLButtonElement;
    private readonly heading = create("h2", "");
    private readonly games = create("div", "games");
    private readonly robots: HTMLButtonElement[];
    private readonly done: HTMLButtonElement;
    private readonly dialog: HTMLElement;

    /** `lobby` is what shows while a room waits for its match. */
    constructor(
        private readonly send: Send,
        private readonly lobby: HTMLElement,
    ) {
        addPictures(pictures);
        const close = (): void => send({ choices: "close" });
        this.opener = control("choices", "plain party-menu", () => send({ choices: "open" }));
        this.opener.setAttribute("aria-haspopup", "dialog");
        this.opener.dataset.in = "party";
        this.done = control("dismiss", "go", close, phrase("done"));
        this.robots = STRENGTHS.map((bots) => {
            const face = [robot(bots), phrase(ROBOTS[bots][1])];
            const button = control("chooseBots", "plain", () => send({ choices: { bots } }), ...face);
            button.dataset.value = bots;
            return button;
        });
        const robots = create("div", "strengths", ...this.robots);
        const card = create("div", "card party-choices", this.heading, this.games, robots, this.done);
        this.dialog = find("main").appendChild(create("div", "screen dim party-chooser", card));
        this.dialog.setAttribute("role", "dialog");
        this.dialog.addEventListener("click", ({ target }) => target === this.dialog && close());
        setLabel(this.dialog, "gamesAndBots");
        this.dialog.hidden = true;
        pad.onPress(({ command }) => this.steerFocus(DIRECTIONS[command]));
    }

    draw({ choices, screen, scene, content, language }: View): void {
        this.put(choices && screen);
        this.opener.toggleAttribute("disabled", content.result?.isArmed === false);
        if (choices) {
            const { games, chooser } = choices;
            this.lay(games.map(({ name }) => name));
            this.mark(choices, language);
            this.name(chooser !== null && scene?.mode === "world-party" ? playerName(scene, chooser, language) : "");
        }
        this.open(choices?.isOpen ?? false);
    }

    /** A room's lobby is a field of play, where keys and pads would otherwise move no focus. */
    private steerFocus(direction: Vector | undefined): void {
        if (!direction || document.body.dataset.screen !== "ready" || !this.opener.isConnected) return;
        if (this.dialog.hidden && document.activeElement === document.body) this.opener.focus();
        else moveFocus(direction);
    }

    private readonly put = onChange((screen: Screen | null) => {
        if (screen === "join") optionsSlot.append(this.opener);
        else if (screen === "over") find("#over .offers").append(this.opener);
        else if (screen) this.lobby.append(this.opener);
        else this.opener.remove();
        show(this.opener, true);
    });

    private readonly open = onChange((isOpen: boolean) => {
        show(this.dialog, isOpen);
        if (isOpen && pad.isInUse) this.done.focus();
    });

    private readonly lay = onNewValue((names: string[]) => {
        const toggles = names.map((game, index) => {
            const face = [gamePicture(game), phrase(wordsOf({ game }).title)];
            const toggle = control("chooseGame", "plain", () => this.send({ choices: { game: index } }), ...face);
            toggle.dataset.value = game;
            return toggle;
        });
        this.games.replaceChildren(...toggles);
    });

    /** The buttons stay as they are, and with them the focus. */
    private readonly mark = onNewValue(({ games, bots, chooser }: ChoicesView, _language: string) => {
        const set = (button: HTMLButtonElement, isOn: boolean, isFixed = false): void => {
            button.setAttribute("aria-pressed", String(isOn));
            button.classList.toggle("fixed", isFixed);
            button.disabled = chooser !== null;
        };
        const chosen = games.filter(({ isOn }) => isOn).map(({ name }) => say(wordsOf({ game: name }).title));
        for (const [index, toggle] of findAll<HTMLButtonElement>("button", this.games).entries()) {
            const isOn = games[index]?.isOn ?? false;
            set(toggle, isOn, isOn && chosen.length === 1);
        }
        for (const button of this.robots) set(button, button.dataset.value === bots);

        const small = games.map(({ name, isOn }) => (isOn ? gamePicture(name) : create("i", "")));
        this.opener.replaceChildren(create("span", "mosaic", ...small), robot(bots));
        const words = [...chosen, say(ROBOTS[bots][1])].join(", ");
        this.opener.setAttribute("aria-label", `${say("gamesAndBots")}: ${words}`);
    });

    private readonly name = onChange((chooser: string) => {
        if (chooser) setPhrase(this.heading, "chosenBy", chooser);
        else setPhrase(this.heading, "gamesAndBots");
    });
}
