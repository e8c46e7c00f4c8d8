import type { Send } from "../../base/bridge/bridge.ts";
import type { Device, TableView } from "../../base/bridge/types.ts";
import { find } from "../../base/dom.ts";
import { focused, openDialog } from "../../base/input/focus.ts";
import { pad } from "../../base/input/pad.ts";
import { keepFocus } from "../../base/input/place.ts";
import type { ButtonListener, Buttons, DevicePress } from "../../base/together/buttons.ts";
import { isGamepad, nameOf } from "../../base/together/devices.ts";
import { Holding } from "./holding.ts";
import type { Place } from "./place.ts";
import type { JoinScreen } from "./screen.ts";

const backButton = (): HTMLElement => find("#back");

/**
 * A device's first press joins, and does nothing else. After that it works its own place, and has to be held to start
 * or to leave, so that nobody who is only trying their keys does either. Only a gamepad's Start works at once.
 */
export class JoinControls implements ButtonListener {
    private readonly holding = new Holding();
    private table: TableView | null = null;

    constructor(
        private readonly send: Send,
        private readonly screen: JoinScreen,
        private readonly buttons: Buttons,
    ) {
        const { root } = screen;
        const isOnButton = ({ target }: Event): boolean =>
            target instanceof Element && !!target.closest("button, [role=dialog]");
        let isMouse = false;
        root.addEventListener("pointerdown", (event) => {
            this.setTabbing(false);
            isMouse = event.pointerType === "mouse";
            if (!isMouse && !isOnButton(event)) this.touch(event);
        });
        // Or the touch would go on to be a gesture.
        root.addEventListener("touchstart", (event) => isOnButton(event) || event.preventDefault());
        // The second half of a double click on the home makes no click here.
        root.addEventListener("click", (event) => isMouse && !isOnButton(event) && this.point("mouse", event));
        addEventListener("keydown", ({ key }) => key === "Tab" && this.table && this.setTabbing(true));
    }

    /** `table` is null on any other screen. */
    update(table: TableView | null): void {
        const hasArrived = !this.table;
        if (table?.players.length !== this.table?.players.length) this.holding.endAll();
        this.table = table;
        if (!table) this.setTabbing(false);
        else if (hasArrived) this.dismissRemapped(table);
    }

    press(press: DevicePress): boolean {
        const { device, command, source, key, isFlick } = press;
        if (openDialog()) return false;
        // Tab has been used to choose a button, so Enter and Space press it.
        if (this.isTabbing && focused() && (source === "Enter" || source === "Space")) return false;
        if (command === "back" && this.table?.players.length === 0) return false;
        if (key?.repeat) return true;
        this.setTabbing(false);
        const [place, { options }] = [this.placeOf(device), this.screen];
        if (options && (key ? source === pad.keys.brush : place && command === "brush")) {
            pad.setInUse(true);
            keepFocus(() => options.click());
        } else if (key && command === "pause") this.screen.refusePauseKey(source);
        // With others at the table, B has to be held, so that a newcomer's first press cannot take everybody home.
        else if (command === "back") this.holding.begin(nameOf(device), place?.leave ?? backButton());
        else if (place) this.work(place, press);
        else if (!isFlick) this.join(device);
        return true;
    }

    change(device: Device): void {
        const held = this.buttons.commandsOf(device);
        if (!held.includes("action")) this.holding.end(nameOf(device), this.screen.play);
        if (!held.includes(isGamepad(device) ? "back" : "down"))
            this.holding.end(nameOf(device), this.placeOf(device)?.leave ?? backButton());
    }

    private work(place: Place, { device, command }: DevicePress): void {
        if (command === "left" || command === "right") place.ask("figure");
        else if (command === "up") place.ask("handicap");
        else if (command === "pause") this.screen.play.click();
        else this.join(device);
        if (command === "action") this.holding.begin(nameOf(device), this.screen.play);
        if (command === "down" && !isGamepad(device)) this.holding.begin(nameOf(device), place.leave);
    }

    private touch(event: PointerEvent): void {
        const place = this.screen.placeNearest(event);
        if (place) this.point(place.person?.kind === "touch" ? place.person.device : { touch: place.corner }, event);
    }

    /** A press on one's own figure swaps it for another. */
    private point(device: Device, { target }: Event): void {
        const place = this.placeOf(device);
        if (place && place.figure === target) place.ask("figure");
        else this.join(device);
    }

    /** Somebody who has joined already only hops. */
    private join(device: Device): void {
        const place = this.placeOf(device);
        if (place) place.hop();
        else this.screen.expectAnswer();
        this.send({ table: { join: device } });
    }

    private placeOf(device: Device): Place | undefined {
        return this.screen.places.find(({ person }) => person && nameOf(person.device) === nameOf(device));
    }

    /** Somebody's one key may have been given another job since they joined. */
    private dismissRemapped({ players }: TableView): void {
        for (const [player, { device }] of [...players.entries()].reverse()) {
            const meaning = device !== "mouse" && "key" in device ? this.buttons.meaningOf(device.key) : undefined;
            if (meaning && (meaning.command !== "action" || nameOf(meaning.device) !== nameOf(device)))
                this.send({ table: { leave: player } });
        }
    }

    private get isTabbing(): boolean {
        return this.screen.root.classList.contains("tabbing");
    }

    private setTabbing(isTabbing: boolean): void {
        this.screen.root.classList.toggle("tabbing", isTabbing);
    }
}
