import { stayAwake } from "./awake.ts";
import { isInPlay } from "./focus.ts";
import { isTakenByKeypad } from "./keypad.ts";
import { type Command, type Press, pad, type Vector } from "./pad.ts";

/** By their place in the standard layout. */
const BUTTONS: Record<number, Command> = {
    0: "action",
    1: "back",
    2: "face",
    3: "brush",
    5: "action",
    7: "action",
    8: "sound",
    9: "pause",
    12: "up",
    13: "down",
    14: "left",
    15: "right",
};
const DEAD_ZONE = 0.25;
/** Pushed this far, the left stick also counts as a direction button, which moves the focus in menus. */
const FLICK = 0.6;
const MENU_POLL_MS = 40;
/** A pedal passes through the middle too, but does not stay there this long. */
const SETTLE_MS = 400;
/** Nobody holds a stick at its very end for this long in a menu. */
const STUCK_MS = 1500;

/** While several people play, it hears each gamepad apart, and before `pad` does. */
export interface Borrower {
    /** Returns whether it has taken the press. A flick of the left stick is one too. */
    press(gamepad: number, press: Press, isFlick: boolean): boolean;
    release(source: string): void;
    /** It is told at every poll. */
    tilt(gamepad: number, stick: Vector): void;
    plug(gamepad: number, isIn: boolean): void;
}

/** Where each axis is, since when, and whether it counts. */
const axes = new Map<string, { zone: "middle" | "between" | "end"; since: number; isTrusted: boolean }>();
let isPolling = false;
let wasDown = new Set<string>();
let wasPlugged: number[] = [];
let borrower: Borrower | undefined;

/** Gamepads send no events, so they are polled for as long as one is connected: every frame only during play. */
export function pollGamepads(): void {
    if (!isPolling) poll();
}

export function lendGamepads(to: Borrower): void {
    borrower = to;
}

function poll(): void {
    const gamepads = new Map<number, Gamepad>();
    for (const [index, gamepad] of [...navigator.getGamepads()].entries())
        if (gamepad && gamepad.connected !== false) gamepads.set(index, gamepad);
    notePlugs([...gamepads.keys()]);
    // Every window can read a gamepad, but only the focused one should act.
    read(document.hasFocus() ? [...gamepads] : []);
    isPolling = gamepads.size > 0;
    if (!isPolling) return;
    if (isInPlay()) requestAnimationFrame(poll);
    else setTimeout(poll, MENU_POLL_MS);
}

function notePlugs(plugged: number[]): void {
    for (const index of wasPlugged) if (!plugged.includes(index)) borrower?.plug(index, false);
    for (const index of plugged) if (!wasPlugged.includes(index)) borrower?.plug(index, true);
    wasPlugged = plugged;
}

/** A pedal, a throttle or a trigger may rest at the end of its axis. Such an axis counts only once it rests in the middle. */
function axis(gamepad: Gamepad, number: number): number {
    const [name, value, now] = [
        `${gamepad.index} ${gamepad.id} ${number}`,
        gamepad.axes[number] ?? 0,
        performance.now(),
    ];
    const zone = Math.abs(value) < DEAD_ZONE ? "middle" : Math.abs(value) < 0.99 ? "between" : "end";
    const state = axes.get(name) ?? { zone, since: now, isTrusted: zone === "middle" };
    if (zone !== state.zone) Object.assign(state, { zone, since: now });
    if (zone === "middle" && now - state.since > SETTLE_MS) state.isTrusted = true;
    // Some drivers report 0 until the pedal is first pressed.
    if (zone === "end" && now - state.since > STUCK_MS && gamepad.mapping !== "standard" && !isInPlay())
        state.isTrusted = false;
    axes.set(name, state);
    return state.isTrusted ? value : 0;
}

function stickOf(gamepad: Gamepad, firstAxis: number): Vector {
    const tilt: Vector = [axis(gamepad, firstAxis), axis(gamepad, firstAxis + 1)];
    return Math.hypot(...tilt) > DEAD_ZONE ? tilt : [0, 0];
}

function read(gamepads: [index: number, gamepad: Gamepad][]): void {
    const down = new Map<string, { index: number; command: Command; isFlick: boolean }>();
    let [stick, aim]: [Vector, Vector] = [
        [0, 0],
        [0, 0],
    ];
    for (const [index, gamepad] of gamepads) {
        for (const [button, command] of Object.entries(BUTTONS)) {
            const isPressed = gamepad.buttons[Number(button)]?.pressed;
            if (isPressed) down.set(`pad ${index} button ${button}`, { index, command, isFlick: false });
        }
        const [[x, y], right] = [stickOf(gamepad, 0), stickOf(gamepad, 2)];
        const command = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
        if (Math.hypot(x, y) > FLICK) down.set(`pad ${index} stick ${command}`, { index, command, isFlick: true });
        borrower?.tilt(index, [x, y]);
        if (!stick.some(Boolean)) stick = [x, y];
        if (!aim.some(Boolean)) aim = right;
    }
    const hasTilted = String([pad.stick, pad.aim]) !== String([stick, aim]);
    [pad.stick, pad.aim] = [stick, aim];
    if (hasTilted) pad.changed();

    if (down.size > 0 || [...stick, ...aim].some(Boolean)) stayAwake();
    for (const source of [...wasDown].filter((source) => !down.has(source))) {
        borrower?.release(source);
        pad.release(source);
    }
    for (const [source, { index, command, isFlick }] of down) {
        const press = { command, source, at: performance.now() };
        if (!wasDown.has(source) && !borrower?.press(index, press, isFlick) && !isTakenByKeypad(command))
            pad.press(press);
    }
    wasDown = new Set(down.keys());
}
