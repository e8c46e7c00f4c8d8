import type { Control, Device, TableView, View } from "../bridge/types.ts";
import type { PageContext } from "../component.ts";
import { create, find, onChange, show } from "../dom.ts";
import { DIRECTIONS, pad } from "../input/pad.ts";
import type { ButtonListener, Buttons, DevicePress } from "./buttons.ts";
import { isGamepad, isPointer, playerWith } from "./devices.ts";
import { Guard } from "./guard.ts";
import { type Held, type Scheme, schemeOf } from "./hands.ts";
import { Pointers } from "./pointers.ts";
import { showZones } from "./zones.ts";
import "./match.css";

/** During a countdown what is held is followed, but nothing is sent. A menu is the pause or the result. */
type Phase = "play" | "countdown" | "menu";

function phaseOf({ screen, content }: View): Phase {
    if (screen === "playing" || screen === "ready") return "play";
    return screen === "paused" && content.play?.countdown !== null ? "countdown" : "menu";
}

/** A stick is told in steps, so that a trembling thumb has nothing to send. */
const steady = (tilt: number): number => Math.round(10 * tilt) / 10;

/** Sends what each player does in a match, and keeps it from the menus until they mean it. */
export class MatchControls implements ButtonListener {
    private readonly pointers = new Pointers({
        land: (player, at) => this.notePress(player, at),
        press: (player, at) => this.tell(player, at, (scheme) => scheme.press?.(player)),
        tap: (player, point, at) => this.tell(player, at, (scheme) => scheme.tap?.(player, point)),
        slide: (player, from, to, at) => this.tell(player, at, (scheme) => scheme.slide?.(player, from, to)),
        steer: (player, at, isStream) => this.tellHeld(player, at, isStream),
    });
    private readonly zones = this.pointers.root.appendChild(create("div", "layer"));
    private readonly guard = new Guard(this.pointers.root);
    private match: { table: TableView; phase: Phase; scheme: Scheme | undefined } | undefined;
    /** What each player was last said to hold, as JSON. */
    private told: string[] = [];

    constructor(
        private readonly context: Pick<PageContext, "send" | "post">,
        private readonly buttons: Buttons,
        /** A press has done nothing, although the engine has woken the buttons. */
        private readonly onStray: () => void,
    ) {}

    update(view: View): void {
        const [table, { root }, hud] = [view.screen === "join" ? null : view.table, this.pointers, find("#hud")];
        const [phase, scheme] = [phaseOf(view), schemeOf(view.mode)];
        this.match = table ? { table, phase, scheme } : undefined;
        // A game that has loaded since may have put its own layer over it.
        if (table && root.nextElementSibling !== hud) hud.before(root);
        show(root, !!table);
        if (table) document.body.dataset.match = phase;
        else delete document.body.dataset.match;
        this.pointers.update(table?.players ?? [], scheme);
        this.enter(this.match?.phase, view.content.play?.number);
        this.guard.update(table && phase === "menu" ? table : undefined);
        for (const player of table?.players.keys() ?? []) this.tellHeld(player);
    }

    press(press: DevicePress): boolean {
        if (!this.match) return false;
        const [{ table, phase, scheme }, { device, command, at, key, isFlick }] = [this.match, press];
        const player = playerWith(table, device);
        if (player === undefined) return this.pressAsOutsider(press);
        if (command === "pause") return false;
        if (key?.repeat) return true;

        const isPress = !DIRECTIONS[command] || (scheme?.thumb === "button" && !isFlick);
        if (phase === "menu" && table.isArmed && !this.guard.isMashing(player, at)) pad.press(press);
        else if (isPress || phase === "menu") this.notePress(player, at);
        if (isPress && phase === "play") this.tell(player, at, (scheme) => scheme.press?.(player));
        return true;
    }

    change(device: Device, at: number, isStream: boolean): void {
        const player = this.match && playerWith(this.match.table, device);
        if (player !== undefined) this.tellHeld(player, at, isStream);
    }

    /** A free gamepad takes the place of one that has dropped. Returns whether there is such a place. */
    welcome(device: Device): boolean {
        const vacant = [...(this.match?.table.players.entries() ?? [])].filter(([, one]) => one.presence !== "here");
        // A browser shows a gamepad only as a button goes down, and that press is not meant for the pause.
        for (const [player] of vacant) this.guard.note(player, performance.now());
        if (vacant.length > 0) this.context.send({ table: { join: device } });
        return vacant.length > 0;
    }

    /** In play, the only key that works without being a player's is the one that pauses. */
    private pressAsOutsider({ device, command, isFlick }: DevicePress): boolean {
        if (isGamepad(device) && !isFlick && this.welcome(device)) return true;
        if (command === "pause" && !isGamepad(device)) return false;
        return this.match?.phase !== "menu" || !this.match.table.isArmed;
    }

    private readonly enter = onChange((phase: Phase | undefined, run: number | undefined) => {
        // A pause lets go of everything in the engine, so it is all told again.
        this.told = [];
        if (run === undefined) this.pointers.letGo();
        const players = this.match?.table.players ?? [];
        showZones(this.zones, phase === "menu" ? [] : players);
        if (phase !== "menu") return;
        this.guard.raise(players);
        // So that the menu shows which button their action would press.
        if (players.some((person) => !isPointer(person))) pad.setInUse(true);
    });

    private notePress(player: number, at: number): void {
        this.guard.note(player, at);
        if (this.match?.phase !== "menu") return;
        const { table } = this.match;
        const device = table.players[player]?.device;
        // That is how the engine knows that the pressing goes on.
        if (device) this.context.send({ table: { control: [device, "primary"] } }, at);
        this.guard.update(table);
        if (table.isArmed) this.onStray();
    }

    private tellHeld(player: number, at?: number, isStream = false): void {
        const [one, scheme] = [this.match?.table.players[player], this.match?.scheme];
        if (!one || !scheme?.hold) return;
        if (isPointer(one) && scheme.thumb !== "stick") return;
        const { direction, isPressed } = isPointer(one)
            ? { direction: this.pointers.tiltOf(player), isPressed: false }
            : this.buttons.heldBy(one.device);
        const held: Held = { direction: [steady(direction[0]), steady(direction[1])], isPressed };
        const json = JSON.stringify(held);
        if (json === this.told[player]) return;
        this.told[player] = json;
        this.tell(player, at, () => scheme.hold?.(player, held), isStream);
    }

    private tell(
        player: number,
        at: number | undefined,
        ask: (scheme: Scheme) => Control | undefined,
        isStream = false,
    ): void {
        if (this.match?.phase !== "play" || !this.match.scheme) return;
        const [one, { send, post }] = [this.match.table.players[player], this.context];
        const control = one?.presence === "here" ? ask(this.match.scheme) : undefined;
        if (one && control) (isStream ? post : send)({ table: { control: [one.device, control] } }, at);
    }
}
