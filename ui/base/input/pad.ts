import { isTyping } from "../dom.ts";

export const DEFAULT_KEYS = {
    up: "KeyW",
    left: "KeyA",
    down: "KeyS",
    right: "KeyD",
    action: "Space",
    pause: "KeyP",
    sound: "KeyM",
    night: "KeyN",
    face: "KeyE",
    brush: "KeyQ",
};

export type Remappable = keyof typeof DEFAULT_KEYS;
export type Command = Remappable | "back";
export type Vector = [x: number, y: number];

/** These cannot be remapped, so no choice of keys can lock a player out of the menus. */
export const FIXED_KEYS: Record<string, Command> = {
    ArrowUp: "up",
    ArrowLeft: "left",
    ArrowDown: "down",
    ArrowRight: "right",
    Enter: "action",
    NumpadEnter: "action",
    Escape: "back",
};

export const DIRECTIONS: Partial<Record<Command, Vector>> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export interface Press {
    command: Command;
    at: number;
    /** The key's code, or the gamepad's button. */
    source: string;
    /** Absent for a gamepad. */
    key?: KeyboardEvent;
}

/** The keyboard and any gamepad, as one set of commands. Keys are matched by position, so they work in every layout. */
class Pad {
    keys = DEFAULT_KEYS;
    /** A gamepad's two sticks. */
    stick: Vector = [0, 0];
    aim: Vector = [0, 0];
    /** Whether it was used more recently than a mouse or a finger. */
    isInUse = false;
    /** Whether the last press was a gamepad's. */
    isGamepad = false;
    /** By key code or button. */
    private readonly held = new Map<string, Command>();
    private readonly onPresses: ((press: Press) => void)[] = [];
    private readonly onChanges: ((at?: number) => void)[] = [];

    listen(): void {
        addEventListener("keydown", (key) => {
            this.setInUse(true);
            const remapped = (Object.keys(this.keys) as Remappable[]).find((name) => this.keys[name] === key.code);
            const command = FIXED_KEYS[key.code] ?? remapped;
            // macOS reports no key going up while Cmd is down.
            if (key.key === "Meta") this.releaseAll();
            if (!command || key.ctrlKey || key.metaKey || key.altKey) return;
            // A key that was held before a field got the focus must not repeat into it.
            const isText = isTyping(key) && !(key.repeat && this.held.has(key.code));
            if (isText && !["Escape", "ArrowUp", "ArrowDown"].includes(key.code)) return;
            this.press({ command, at: key.timeStamp, source: key.code, key });
        });
        addEventListener("keyup", (key) => {
            // Firefox presses a focused button as Space comes up, and the press has been made already.
            if (this.held.has(key.code)) key.preventDefault();
            this.release(key.code, key.timeStamp);
        });
        addEventListener("pointerdown", () => this.setInUse(false), true);
        // After a blur, the key-up events go to another window.
        addEventListener("blur", () => this.releaseAll());
        document.addEventListener("visibilitychange", () => this.releaseAll());
    }

    press(press: Press): void {
        this.setInUse(true);
        this.isGamepad = !press.key;
        this.held.set(press.source, press.command);
        for (const listener of this.onPresses) listener(press);
        this.changed(press.at);
    }

    release(source: string, at?: number): void {
        if (this.held.delete(source)) this.changed(at);
    }

    changed(at?: number): void {
        for (const listener of this.onChanges) listener(at);
    }

    onPress(listener: (press: Press) => void): void {
        this.onPresses.push(listener);
    }

    /** For any change in what is held. */
    onChange(listener: (at?: number) => void): void {
        this.onChanges.push(listener);
    }

    isHeld(command: Command): boolean {
        return [...this.held.values()].includes(command);
    }

    direction(): Vector {
        if (this.stick.some((part) => part !== 0)) return this.stick;
        const along = (less: Command, more: Command): number => Number(this.isHeld(more)) - Number(this.isHeld(less));
        return [along("left", "right"), along("up", "down")];
    }

    private releaseAll(): void {
        this.held.clear();
        this.stick = this.aim = [0, 0];
        this.changed();
    }

    setInUse(isInUse: boolean): void {
        if (isInUse !== this.isInUse) document.documentElement.classList.toggle("padded", isInUse);
        this.isInUse = isInUse;
    }
}

export const pad = new Pad();
