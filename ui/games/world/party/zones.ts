import type { PartyScene } from "../../../base/bridge/types.ts";
import type { Place } from "../geometry.ts";
import { boxAt } from "../stage/box.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";
import { PIT } from "./arenas/floor.ts";
import { colourOf, headOf, TEAMS } from "./seats.ts";

/** In tiles. A danger with a greater radius is the whole floor. */
const WIDEST = 4;

/** Gives a round decal for each radius. So that few are kept, that is rounded up to a `step`. */
function round<Variant>(
    step: number,
    paint: (brush: Brush, radius: number, variant: Variant) => void,
): (radius: number) => Decal<Variant> {
    const made = new Map<number, Decal<Variant>>();
    return (wanted) => {
        const radius = Math.ceil(wanted / step - 0.1) * step;
        const decal = made.get(radius) ?? {
            reach: () => [radius + 0.14, radius + 0.14],
            paint: (brush, variant) => paint(brush, radius, variant),
        };
        made.set(radius, decal);
        return decal;
    };
}

/** By its colours, with spaces between them. */
const ZONE = round<string>(0.1, (brush, radius, names) => {
    const colours = names.split(" ");
    const share = (2 * Math.PI) / colours.length;
    brush.oval(colours.length > 1 ? "#ffffff70" : `${names}70`, 0, 0, radius);
    brush.ring(brush.isHighContrast || brush.isNight ? "#fff" : INK, 0.25, 0, 0, radius);
    for (const [at, colour] of colours.entries())
        brush.ring(colour, 0.17, 0, 0, radius, radius, [at * share, (at + 1) * share]);
});

const DANGER = round<null>(0.1, (brush, radius) => {
    brush.oval("#ff1f4438", 0, 0, radius);
    brush.ring("#fff", 0.17, 0, 0, radius);
    brush.ring("#e81036", 0.1, 0, 0, radius);
    brush.label("!", 0, 0, 0.8);
});
/** It fills a danger from the middle. */
const DOOM = round<null>(0.15, (brush, radius) => brush.oval("#e8103690", 0, 0, radius));

/** A ring that belongs to these seats, with their team's sign or each person's head at its foot. */
export function drawZone(brush: Brush, at: Place, radius: number, seats: number[], party: PartyScene): void {
    const team = party.players[seats[0] ?? -1]?.team;
    const colours = team ? TEAMS[team].colour : seats.map(colourOf).join(" ") || "#ffffff";
    brush.decal(ZONE(radius), colours, at.x, at.y);
    const people = party.players.filter((_, seat) => seats.includes(seat) && party.yours.includes(seat));
    const signs = team ? [TEAMS[team].emoji] : people.map(headOf);
    for (const [index, sign] of signs.entries())
        brush.sticker(sign, at.x + 0.55 * (index - (signs.length - 1) / 2), at.y + radius, 0.62, { isUpright: true });
}

export function drawDanger(brush: Brush, at: Place, radius: number, urgency: number, party: PartyScene): void {
    if (radius > WIDEST) {
        brush.faded(0.12 + 0.5 * (urgency / 100) ** 2, () => floodFloor(brush, "#ff2e63", party));
        return;
    }
    brush.decal(DOOM(0.1 + ((radius - 0.1) * urgency) / 100), null, at.x, at.y);
    brush.decal(DANGER(radius), null, at.x, at.y);
}

/** Each stretch of a row between two pits is one box. */
function floodFloor(brush: Brush, colour: string, { floor, columns, rows }: PartyScene): void {
    for (let row = 0; row < rows; row++) {
        let left = 0;
        for (const { length } of floor.slice(row * columns, (row + 1) * columns).split(PIT)) {
            if (length > 0) brush.fill(colour, boxAt(left, row, length, 1));
            left += length + 1;
        }
    }
}
