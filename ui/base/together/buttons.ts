import type { Send } from "../bridge/bridge.ts";
import type { Comfort, Device, KeyboardHalf } from "../bridge/types.ts";
import { lendGamepads } from "../input/gamepad.ts";
import { type Command, type Press, pad, type Vector } from "../input/pad.ts";
import { isGamepad, nameOf } from "./devices.ts";
import { type Half, halvesOf, MOVES } from "./halves.ts";
import type { Held } from "./hands.ts";

/** These belong to the menus, the browser or the system, unless a half has been given one. */
const NEVER_FREE = /^(Escape|Tab|Shift|Control|Alt|Meta|OS|Fn|F\d|Context|Print|Audio|Media|Browser|Launch|$)|Lock$/;

export interface DevicePress extends Press {
    device: Device;
    /** A gamepad's stick has been pushed far. */
    isFlick: boolean;
}

export interface ButtonListener {
    /** Returns whether it has taken the press. One that is left goes on to `pad`. A key's repeats come here too. */
    press(press: DevicePress): boolean;
    /** What the device holds has changed. With `isStream` it is a stick, which changes at nearly every frame. */
    change(device: Device, at: number, isStream: boolean): void;
    /** A gamepad has been plugged in. */
    welcome?(device: Device): void;
}

/** The keyboard's halves, its free keys and each gamepad, as devices that are heard apart. */
export class Buttons {
    private listener: ButtonListener | undefined;
    private halves: [KeyboardHalf, Half][] = [];
    /** By key code or button. */
    private readonly held = new Map<string, { device: Device; command: Command }>();
    /** By gamepad. */
    private readonly sticks = new Map<number, Vector>();

    constructor(send: Send) {
        addEventListener("keydown", (key) => this.onKey(key), true);
        addEventListener("keyup", (key) => {
            // Firefox presses a focused button as Space comes up.
            if (this.held.has(key.code)) key.preventDefault();
            this.release(key.code, key.timeStamp);
        });
        // After a blur, the key-up events go to another window.
        addEventListener("blur", () => this.releaseAll());
        document.addEventListener("visibilitychange", () => this.releaseAll());
        lendGamepads({
            press: (index, press, isFlick) => this.press({ ...press, device: { pad: index }, isFlick }),
            release: (source) => this.release(source, performance.now()),
            tilt: (index, stick) => this.tilt(index, stick),
            plug: (index, isIn) => {
                this.tilt(index, [0, 0]);
                if (isIn) this.listener?.welcome?.({ pad: index });
                else send({ table: { dropped: index } });
            },
        });
    }

    /** With no listener, every press goes to `pad` as usual. */
    update(listener: ButtonListener | undefined, comfort: Comfort): void {
        const { left, right } = halvesOf(comfort);
        this.listener = listener;
        this.halves = [
            ["left", left],
            ["right", right],
        ];
    }

    heldBy(device: Device): Held {
        const commands = this.commandsOf(device);
        const along = (less: Command, more: Command): number =>
            Number(commands.includes(more)) - Number(commands.includes(less));
        const stick = isGamepad(device) ? this.sticks.get(device.pad) : undefined;
        return {
            direction: stick?.some(Boolean) ? stick : [along("left", "right"), along("up", "down")],
            isPressed: commands.includes("action"),
        };
    }

    /** Those whose keys or buttons are down. */
    commandsOf(device: Device): Command[] {
        const name = nameOf(device);
        return [...this.held.values()].filter((one) => nameOf(one.device) === name).map((one) => one.command);
    }

    /** Whose key this is, and what it means. The only key of a player who has one is their action. */
    meaningOf(code: string): { device: Device; command: Command } | undefined {
        for (const [keys, half] of this.halves) {
            const command = MOVES.find((move) => half[move] === (code === "NumpadEnter" ? "Enter" : code));
            if (command) return { device: { keys }, command };
        }
        if (NEVER_FREE.test(code) && code !== pad.keys.pause) return undefined;
        return { device: { key: code }, command: code === pad.keys.pause ? "pause" : "action" };
    }

    private onKey(key: KeyboardEvent): void {
        // macOS reports no key going up while Cmd is down.
        if (key.key === "Meta") this.releaseAll();
        const meaning = key.ctrlKey || key.metaKey || key.altKey ? undefined : this.meaningOf(key.code);
        if (!meaning || !this.press({ ...meaning, source: key.code, at: key.timeStamp, key, isFlick: false })) return;
        key.preventDefault();
        key.stopPropagation();
    }

    private press(press: DevicePress): boolean {
        const [{ listener }, { source, device, at }] = [this, press];
        if (!listener) return false;
        this.held.set(source, press);
        const isTaken = listener.press(press);
        listener.change(device, at, false);
        return isTaken;
    }

    private release(source: string, at: number): void {
        const released = this.held.get(source);
        this.held.delete(source);
        if (released) this.listener?.change(released.device, at, false);
    }

    private tilt(index: number, stick: Vector): void {
        if (String(stick) === String(this.sticks.get(index) ?? [0, 0])) return;
        this.sticks.set(index, stick);
        this.listener?.change({ pad: index }, performance.now(), true);
    }

    private releaseAll(): void {
        for (const index of this.sticks.keys()) this.tilt(index, [0, 0]);
        for (const source of this.held.keys()) this.release(source, performance.now());
    }
}
