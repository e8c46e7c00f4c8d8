import { flourish } from "../../base/art/motion.ts";
import { picture, setPicture } from "../../base/art/pictures.ts";
import type {
    Corner,
    Device,
    DeviceKind,
    Handicap,
    KeyboardHalf,
    TableInput,
    TablePlayer,
} from "../../base/bridge/types.ts";
import { create, onChange, onNewValue, show } from "../../base/dom.ts";
import { formatCount, phrase, setPhrase } from "../../base/text/text.ts";
import { setHooks } from "../../base/together/chips.ts";
import { isPointer, nameOf } from "../../base/together/devices.ts";
import { BURDENS } from "../../base/together/figures.ts";
import { ARROWS, type Half, keyCap, type Move } from "../../base/together/halves.ts";
import { button, control } from "../../base/widgets/widgets.ts";
import { type Invitation, pictureOf } from "./invitations.ts";

type Halves = Record<KeyboardHalf, Half>;

const DEVICES: Record<DeviceKind, string> = { keys: "⌨️", pad: "🎮", touch: "👆", mouse: "🖱️" };
const HOP = ["scale(1.15, 0.8)", "translateY(-28%) scale(0.92, 1.1) rotate(-7deg)", "scale(1.1, 0.88)", "none"];
const ARRIVAL = ["scale(0.6)", "scale(1.08)", "none"];
/** The buttons that have come up under a finger sleep for this long, since it may well go on tapping. */
const SETTLE_MS = 500;

/** One of the places round the screen. It shows what could join there, and then who has. */
export class Place {
    readonly figure = create("div", "seat-figure");
    private readonly burden = picture(BURDENS.none);
    private readonly handicapName = create("span", "");
    private readonly handicap = control(
        "handicap",
        "plain captioned",
        () => this.ask("handicap"),
        this.burden,
        this.handicapName,
    );
    readonly leave = button("👋", "leave", "plain captioned", () => this.ask("leave"));
    private readonly nameplate = create("p", "seat-tag");
    private readonly wins = create("b", "");
    private readonly tally = create("p", "seat-tally", picture("🏆"), phrase("matchesWon", "unseen"), this.wins);
    private readonly caps = {
        left: create("i", "seat-key"),
        right: create("i", "seat-key"),
        up: create("i", "seat-key"),
        down: create("i", "seat-key"),
    };
    private readonly occupant = create(
        "div",
        "occupant",
        this.nameplate,
        this.tally,
        create("div", "seat-stage", this.caps.left, this.figure, this.caps.right),
        create("div", "seat-buttons", this.handicap, this.leave),
    );
    private readonly invitations = create("div", "invitations");
    readonly root = create("div", "join-place", this.invitations, this.occupant);
    person: TablePlayer | undefined;
    private timer = 0;

    constructor(
        readonly corner: Corner,
        private readonly send: (input: TableInput) => void,
    ) {
        this.root.dataset.corner = corner;
        this.handicap.append(this.caps.up);
        this.leave.append(this.caps.down);
        this.leave.dataset.once = "";
    }

    draw(person: TablePlayer | undefined, invitations: Invitation[], halves: Halves): void {
        this.person = person;
        setHooks(this.root, person);
        show(this.occupant, !!person);
        this.root.classList.toggle("turned", person?.zone?.isTurned === true);
        this.invite(invitations, halves);
        this.welcome(person && nameOf(person.device));
        if (!person) return;
        this.describe(person, halves);
        this.dress(person.figure, person.handicap);
    }

    hop(): void {
        flourish(this.figure, HOP, 380);
    }

    ask(what: "figure" | "handicap" | "leave"): void {
        if (!this.person) return;
        const player = this.person.number - 1;
        this.send({ figure: { figure: player }, handicap: { handicap: player }, leave: { leave: player } }[what]);
    }

    private readonly invite = onNewValue((invitations: Invitation[], halves: Halves) => {
        this.invitations.replaceChildren(...invitations.map((invitation) => pictureOf(invitation, halves)));
    });

    private readonly welcome = onChange((device: string | undefined) => {
        const sleep = (isAsleep: boolean): void => {
            this.handicap.disabled = this.leave.disabled = isAsleep;
        };
        clearTimeout(this.timer);
        sleep(!!this.person && isPointer(this.person));
        if (!device) return;
        this.timer = setTimeout(sleep, SETTLE_MS, false);
        flourish(this.occupant, ARRIVAL, 320);
    });

    private readonly describe = onNewValue(({ number, device, kind, wins }: TablePlayer, halves: Halves) => {
        const sign = device !== "mouse" && "key" in device ? keyCap(device.key) : picture(DEVICES[kind]);
        const name = phrase("playerNumber", "unseen", String(number));
        const digit = create("b", "", String(number));
        digit.setAttribute("aria-hidden", "true");
        this.nameplate.replaceChildren(name, digit, sign);
        this.wins.textContent = formatCount(wins, 99);
        show(this.tally, wins > 0);
        for (const [move, holder] of Object.entries(this.caps) as [Move, HTMLElement][])
            holder.replaceChildren(capOf(device, move, halves));
    });

    private readonly dress = onChange((figure: string, handicap: Handicap) => {
        this.figure.replaceChildren(picture(figure), handicap === "none" ? "" : picture(BURDENS[handicap]));
        setPicture(this.burden, BURDENS[handicap]);
        setPhrase(this.handicapName, `handicap-${handicap}`);
        this.hop();
    });
}

/** What this device presses for the figure (left or right), for the handicap (up) or to leave (down). */
function capOf(device: Device, move: Move, halves: Halves): HTMLElement | string {
    if (device === "mouse" || "touch" in device) return "";
    if ("keys" in device) return keyCap(halves[device.keys][move]);
    if ("key" in device) return move === "up" || move === "down" ? keyCap("Tab") : "";
    return move === "down" ? create("kbd", "cap", "B") : keyCap(ARROWS[move]);
}
