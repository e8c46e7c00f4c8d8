import type { PlayerZone, Point, TablePlayer } from "../bridge/types.ts";
import { create } from "../dom.ts";
import { pageSize } from "../fit.ts";
import { PLAYER_COLOURS } from "./colours.ts";

const SHOWN_MS = 2500;

/** The player whose zone a finger has landed in, or whose mouse has clicked. Another's zone is closed to a mouse that has one. */
export function ownerAt(players: TablePlayer[], isMouse: boolean, { x, y }: Point): number | undefined {
    const [across, down] = [x / pageSize().width, y / pageSize().height];
    const holds = ({ x, y, width, height }: PlayerZone): boolean =>
        across >= x && across < x + width && down >= y && down < y + height;
    const owner = players.findIndex(
        ({ kind, zone }) => kind === (isMouse ? "mouse" : "touch") && (!zone || holds(zone)),
    );
    return owner < 0 ? undefined : owner;
}

/** Frames each touch player's zone in their colour for a moment, so that they see where to put their thumb. */
export function showZones(layer: HTMLElement, players: TablePlayer[]): void {
    const frames = players.flatMap(({ kind, zone }, player) => {
        if (kind !== "touch" || !zone) return [];
        const frame = create("i", "touch-zone");
        const [left, top, width, height] = [zone.x, zone.y, zone.width, zone.height].map((share) => `${100 * share}%`);
        Object.assign(frame.style, { left, top, width, height, color: PLAYER_COLOURS[player] });
        frame.animate({ opacity: [1, 1, 1, 0] }, SHOWN_MS).onfinish = () => frame.remove();
        return frame;
    });
    layer.replaceChildren(...frames);
}
