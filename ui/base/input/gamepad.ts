import { stayAwake } from "./awake.ts";
import { isInPlay } from "./focus.ts";
import { isTakenByKeypad } from "./keypad.ts";
import { type Command, pad, type Vector } from "./pad.ts";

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

/** Where each axis is, since when, and whether it counts. */
const axes = new Map<string, { zone: "middle" | "between" | "end"; since: number; isTrusted: boolean }>();
let isPolling = false;
let wasDown = new Set<string>();

/** Gamepads send no events, so they are polled for as long as one is connected: every frame only during play. */
export function pollGamepads(): void {
    if (!isPolling) poll();
}

function poll(): void {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    // Every window can read a gamepad, but only the focused one should act.
    read(document.hasFocus() ? gamepads : []);
    isPolling = gamepads.length > 0;
    if (!isPolling) return;
    if (isInPlay()) requestAnimationFrame(poll);
    else setTimeout(poll, MENU_POLL_MS);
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

function read(gamepads: Gamepad[]): void {
    const stick = (first: number): Vector => {
        const tilts = gamepads.map((gamepad): Vector => [axis(gamepad, first), axis(gamepad, first + 1)]);
        return tilts.find((tilt) => Math.hypot(...tilt) > DEAD_ZONE) ?? [0, 0];
    };
    const before = String([pad.stick, pad.aim]);
    [pad.stick, pad.aim] = [stick(0), stick(2)];
    if (String([pad.stick, pad.aim]) !== before) pad.changed();

    const down = new Map<string, Command>();
    for (const [index, command] of Object.entries(BUTTONS)) {
        if (gamepads.some(({ buttons }) => buttons[Number(index)]?.pressed)) down.set(`button ${index}`, command);
    }
    const [x, y] = pad.stick;
    const flick = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
    if (Math.hypot(x, y) > FLICK) down.set(`stick ${flick}`, flick);

    if (down.size > 0 || [...pad.stick, ...pad.aim].some(Boolean)) stayAwake();
    for (const source of wasDown) if (!down.has(source)) pad.release(source);
    for (const [source, command] of down) {
        if (!wasDown.has(source) && !isTakenByKeypad(command)) pad.press({ command, source, at: performance.now() });
    }
    wasDown = new Set(down.keys());
}
