import { RHYTHM_MS, type TablePlayer } from "../bridge/types.ts";
import { isPointer } from "./devices.ts";

/** It takes this long to see that somebody else has stopped the game. */
const SURPRISE_MS = 500;

/**
 * The engine wakes the buttons of a pause or a result once everybody has stopped pressing, or after some seconds. This
 * keeps them from whoever is still at it then.
 */
export class Guard {
    /** When each player last pressed. */
    private readonly pressedAt: number[] = [];
    private timer = 0;

    /** `layer` is raised over the buttons while a finger or the mouse could press one by accident. */
    constructor(private readonly layer: HTMLElement) {}

    note(player: number, at: number): void {
        this.pressedAt[player] = at;
    }

    /** Play has stopped. A press that was already on its way is a stray one, even after a long rest. */
    raise(players: TablePlayer[]): void {
        const at = performance.now() + SURPRISE_MS - RHYTHM_MS;
        for (const player of players.keys()) this.note(player, Math.max(at, this.pressedAt[player] ?? at));
    }

    isMashing(player: number, at: number): boolean {
        return at - (this.pressedAt[player] ?? -Infinity) < RHYTHM_MS;
    }

    /** `menu` is absent unless a pause or a result is showing. */
    update(menu: { players: TablePlayer[]; isArmed: boolean } | undefined): void {
        const times = menu?.players.flatMap((person, player) => (isPointer(person) && this.pressedAt[player]) || []);
        const left = Math.max(...(times ?? [])) + RHYTHM_MS - performance.now();
        this.layer.classList.toggle("guarding", left > 0 || menu?.isArmed === false);
        clearTimeout(this.timer);
        if (left > 0) this.timer = setTimeout(() => this.update(menu), left);
    }
}
