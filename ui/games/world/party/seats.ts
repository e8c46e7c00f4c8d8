import type { Language, PartyScene, Team, View } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../../base/together/colours.ts";
import { faceOf } from "../emoji.ts";
import { nameOf } from "../names.ts";

export type Player = PartyScene["players"][number];

/** Neither colour is a seat's. */
export const TEAMS: Record<Team, { colour: string; emoji: string }> = {
    left: { colour: "#ffe83a", emoji: "🌞" },
    right: { colour: "#7a1fd0", emoji: "🌙" },
};

export function colourOf(seat: number): string {
    return PLAYER_COLOURS[seat] ?? "";
}

export function headOf({ driver, figure }: Player): string {
    return figure ?? faceOf({ driver, face: "smile" });
}

/** People who share a device go by their numbers. */
export function playerName({ yours, players }: PartyScene, seat: number, language: Language): string {
    if (players[seat]?.figure) return say("playerNumber", String(seat + 1));
    return yours.includes(seat) ? say("you") : nameOf(players[seat]?.name ?? 0, language);
}

/** Who has the most in this round: one seat, one team, or nobody. */
export function leadersOf({ players }: PartyScene): number[] {
    const most = Math.max(...players.map(({ score }) => score));
    const seats = players.flatMap(({ score }, seat) => (score === most ? seat : []));
    const sides = new Set(seats.map((seat) => players[seat]?.team ?? seat));
    return sides.size === 1 ? seats : [];
}

/** Somebody sits across the table. */
export function isTwoSided({ table }: View): boolean {
    return table?.players.some(({ zone }) => zone?.isTurned) ?? false;
}
