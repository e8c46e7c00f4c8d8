import pictures from "virtual:art/screens/join";
import { shake } from "../../base/art/motion.ts";
import { addPictures, picture } from "../../base/art/pictures.ts";
import type { Send } from "../../base/bridge/bridge.ts";
import type { Corner, JoinRefusal, Language, TablePlayer, TableView, View } from "../../base/bridge/types.ts";
import { type Games, modeOf } from "../../base/component.ts";
import { create, find, onChange, show } from "../../base/dom.ts";
import { keyName } from "../../base/input/key-names.ts";
import { pad } from "../../base/input/pad.ts";
import { type Phrase, phrase, setPhrase } from "../../base/text/text.ts";
import { halvesOf } from "../../base/together/halves.ts";
import { optionsSlot } from "../../base/together/options.ts";
import { button, spoken } from "../../base/widgets/widgets.ts";
import { invite } from "./invitations.ts";
import { Place } from "./place.ts";
import "./join.css";
import "./place.css";
import "./occupant.css";

const CORNERS: Corner[] = ["bottomLeft", "bottomRight", "topLeft", "topRight"];
const REFUSALS: Record<JoinRefusal, Phrase> = {
    tooFew: "tooFew",
    full: "tableFull",
    mouseCannotWalk: "mouseCannotWalk",
    keyCannotSteer: "keyCannotSteer",
};
const UPRIGHT = matchMedia("(orientation: portrait)");

/** Where people join a match: the places round the screen, and ▶️ between them. */
export class JoinScreen {
    readonly places: Place[];
    readonly play = button("▶️", "start", "go huge worded", () => this.pressPlay());
    private readonly title = create("h2", "join-title outlined");
    private readonly line = spoken(create("p", "join-line"));
    private readonly howToPlay = create("p", "join-how spare");
    private readonly optionsKey = create("kbd", "cap options-key");
    readonly root = create("section", "screen", this.title);
    private view: View | undefined;
    private isReady = false;
    private isPlayPressed = false;
    private isAnswerDue = false;
    /** The name of the key that pauses, from when it is pressed to join until the next press. */
    private pauseKey: string | undefined;

    constructor(
        private readonly send: Send,
        private readonly games: Games,
    ) {
        addPictures(pictures);
        this.places = CORNERS.map((corner) => new Place(corner, (table) => send({ table })));
        const middle = create("div", "join-middle", this.line, this.play, this.howToPlay);
        const options = create("div", "join-options", optionsSlot);
        this.root.append(...this.places.map(({ root }) => root), middle, options);
        Object.assign(this.root, { id: "join", hidden: true });
        find("#tools").before(this.root);
        UPRIGHT.addEventListener("change", () => this.view && this.draw(this.view, this.isReady));
    }

    /** The button that the chosen mode has put here. */
    get options(): HTMLElement | null {
        return optionsSlot.querySelector("button:not([hidden])");
    }

    /** Of those that are showing. So a touch between them still means the half or the corner that it is in. */
    placeNearest({ clientX, clientY }: PointerEvent): Place | undefined {
        const distance = ({ root }: Place): number => {
            const { left, right, top, bottom } = root.getBoundingClientRect();
            return Math.hypot(
                Math.max(left - clientX, clientX - right, 0),
                Math.max(top - clientY, clientY - bottom, 0),
            );
        };
        return this.places.filter(({ root }) => !root.hidden).sort((a, b) => distance(a) - distance(b))[0];
    }

    /** Until it `isReady`, the match's code is on its way, and a press on ▶️ waits for it. */
    draw(view: View, isReady: boolean): void {
        [this.view, this.isReady] = [view, isReady];
        const table = view.screen === "join" ? view.table : null;
        show(this.root, !!table);
        this.seat(table, view);
        this.isPlayPressed &&= !!table;
        if (!table) {
            this.pauseKey = undefined;
            this.optionsKey.remove();
            return;
        }
        this.name(modeOf(this.games, view).name);
        this.advise(table);
        this.explainKeys(table, view);
        this.play.classList.toggle("lonely", table.players.length < 2);
        this.play.setAttribute("aria-busy", String(this.isPlayPressed && !isReady));
        if (this.isPlayPressed && isReady) this.pressPlay();
    }

    /** Somebody who has not joined has pressed. If that is refused, the reason draws the eye, even if it was showing. */
    expectAnswer(): void {
        [this.isAnswerDue, this.pauseKey] = [true, undefined];
    }

    /** The engine never hears of this one. */
    refusePauseKey(code: string): void {
        [this.isAnswerDue, this.pauseKey] = [true, keyName(code)];
        if (this.view?.table) this.advise(this.view.table);
    }

    private pressPlay(): void {
        this.isPlayPressed = !this.isReady;
        this.play.setAttribute("aria-busy", String(this.isPlayPressed));
        this.expectAnswer();
        if (this.isReady) this.send({ action: "start" });
    }

    /** Two who split the screen have a half each, which goes by the name of one of its corners. */
    private seat(table: TableView | null, { comfort }: View): void {
        const halves: Corner[] = ["bottomLeft", UPRIGHT.matches ? "topRight" : "bottomRight"];
        const isSplit = table?.most === 2;
        const cornerOf = ({ corner, zone }: TablePlayer): Corner | undefined =>
            isSplit && zone ? halves[Number(zone.x > 0 || (zone.y === 0 && zone.height < 1))] : corner;
        const open = !table ? [] : isSplit ? halves : CORNERS;
        const personAt = (corner: Corner) => table?.players.find((person) => cornerOf(person) === corner);
        const empty = open.filter((corner) => !personAt(corner));
        const invitations = table ? invite(table, empty) : [];
        this.root.classList.toggle("halved", isSplit);
        for (const place of this.places) {
            show(place.root, open.includes(place.corner));
            place.draw(personAt(place.corner), invitations[empty.indexOf(place.corner)] ?? [], halvesOf(comfort));
        }
    }

    private readonly name = onChange((mode: Phrase) => {
        this.title.replaceChildren(phrase(mode), " · ", phrase("together"));
    });

    private advise({ players, refusal, most }: TableView): void {
        const advice = players.length === 0 ? "pressToJoin" : players.length < most ? "whoElse" : "getReady";
        const reason = this.pauseKey ? "keyPauses" : refusal && REFUSALS[refusal];
        if (this.line.dataset.text !== (reason ?? advice)) setPhrase(this.line, reason ?? advice, this.pauseKey ?? "");
        this.line.classList.toggle("refused", reason !== null);
        if (reason && this.isAnswerDue) shake(this.line);
        this.isAnswerDue = false;
    }

    /** Says how those who cannot point at a button press it. */
    private explainKeys({ players }: TableView, { comfort, language }: View): void {
        const [key] = players.flatMap(({ device }) => {
            if (device === "mouse") return [];
            return "keys" in device ? halvesOf(comfort)[device.keys].action : "key" in device ? device.key : [];
        });
        const isNeeded = key !== undefined || players.some(({ kind }) => kind === "pad");
        this.howToPlay.classList.toggle("due", isNeeded && players.length >= 2);
        this.nameKey(key, language);
        this.optionsKey.textContent = key ? keyName(pad.keys.brush) : "Y";
        show(this.optionsKey, isNeeded);
        if (this.optionsKey.parentElement !== this.options) this.options?.append(this.optionsKey);
    }

    /** With no key, it is a gamepad's button. */
    private readonly nameKey = onChange((key: string | undefined, _language: Language) => {
        this.howToPlay.replaceChildren(key ? "" : picture("🎮"), phrase("holdKey", "", key ? keyName(key) : "A"));
    });
}
