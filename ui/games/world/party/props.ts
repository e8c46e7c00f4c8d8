import { isMotionReduced } from "../../../base/art/motion.ts";
import type { PartyScene, Prop } from "../../../base/bridge/types.ts";
import type { Place } from "../geometry.ts";
import { boxAt } from "../stage/box.ts";
import { type Brush, type Decal, INK } from "../stage/brush.ts";
import type { Upright } from "../stage/depth.ts";
import { inTiles, MARGIN } from "./pitch.ts";
import { drawDanger, drawZone } from "./zones.ts";

/** A dark thing would be lost on a dark floor. */
const [BY_DAY, BY_NIGHT] = [{ isUpright: true }, { isUpright: true, outline: "#fff" }];
/** Each thing that a figure carries is this much higher than the last. */
const STACK = 0.42;
/** In tiles: how high something that falls from the sky is when its warning begins. */
const SKY = 14;

/** What everybody is after, or is running from. */
const PRIZES = ["👑", "💣", "🎨"];

/** Behind a prize, so that it shows on any ground. By its colour. */
const HALO: Decal<string> = {
    reach: () => [0.85, 0.85],
    paint(brush, colour) {
        brush.oval(colour, 0, 0, 0.82);
        brush.oval("#fff8d8", 0, 0, 0.68);
    },
};
/** Under a ball, which some looks draw as thin lines. */
const LEATHER: Decal<null> = {
    reach: () => [0.42, 0.42],
    paint: (brush) => brush.oval("#fff", 0, 0, 0.4),
};
/** By its radius. */
const BUMPER: Decal<number> = {
    reach: (radius) => [1.45 * radius, 1.6 * radius],
    paint(brush, radius) {
        const [across, down, half] = [1.25 * radius, 0.9 * radius, 0.45 * radius];
        for (const [colour, rim] of [
            [brush.isHighContrast ? "#fff" : INK, 0.05],
            ["#0b8f8c", 0],
        ] as const) {
            for (const y of [-half, half]) brush.oval(colour, 0, y, across + rim, down + rim);
            brush.fill(colour, boxAt(-across - rim, -half, 2 * (across + rim), 2 * half));
        }
        brush.ring("#fff", 0.07, 0, 0.1 * radius, across - 0.03, down, [0.1, 3.04]);
        for (const [colour, share] of [
            ["#22d3c0", 1],
            ["#fff", 0.68],
            ["#22d3c0", 0.36],
        ] as const)
            brush.oval(colour, 0, -half, across * share, down * share);
    },
};

/** From 0 to 1. Something urgent throbs, less than three times a second. */
function beat({ time }: Brush, urgency: number): number {
    return urgency === 0 || isMotionReduced() ? 0 : Math.abs(Math.sin(time * (urgency > 60 ? 8 : 4)));
}

/** Draws the part of a prop that lies on the floor, and returns the part that stands on it or flies over it. */
export function layProp(brush: Brush, prop: Prop, party: PartyScene): Upright | undefined {
    const { emoji, place, urgency } = prop;
    if (place.type === "carried" || place.type === "guise") return undefined;
    const at = inTiles(place.at, party);
    const [{ x, y }, throb] = [at, beat(brush, urgency)];
    const upright = brush.isNight ? BY_NIGHT : BY_DAY;
    const height = "height" in place ? place.height / party.tile : 0;
    switch (place.type) {
        case "loose": {
            const lift = 0.42 + height + 0.06 * Math.sin(brush.time * 4 + x);
            brush.shadow(x, y, 0.34);
            return { y, draw: () => drawThing(brush, prop, x, y - lift) };
        }
        case "ball": {
            // It rolls, in steps so that few turned pictures need keeping.
            const drawing = { ...upright, angle: (Math.round((x + y) * 5) * Math.PI) / 8 };
            brush.shadow(x, y, 0.4);
            const draw = (): void => {
                brush.decal(LEATHER, null, x, y - 0.34 - height);
                brush.sticker(emoji, x, y - 0.34 - height, 0.95, drawing);
            };
            return { y, draw };
        }
        case "base":
            drawZone(brush, at, 1, [place.owner], party);
            brush.sticker(emoji, x, y - 0.15, 1.3, upright);
            brush.label(String(place.count), x, y + 0.3, 0.6);
            return undefined;
        case "zone": {
            const seats = place.seats.flatMap((isIn, seat) => (isIn ? seat : []));
            const radius = place.radius / party.tile;
            const opacity = seats.length === 0 && party.yours.every((seat) => hasZone(seat, party)) ? 0.45 : 1;
            brush.faded(opacity, () => drawZone(brush, at, radius, seats, party));
            const size = Math.min(2, Math.max(1.3, 1.5 * radius));
            const draw = (): void => brush.sticker(emoji, x, y - 0.25 * size - 0.2 * throb, size, upright);
            return { y: y - radius, draw: () => brush.faded(opacity, draw) };
        }
        case "danger": {
            if (party.phase !== "play") return undefined;
            const above = SKY * (1 - urgency / 100);
            drawDanger(brush, at, place.radius / party.tile, urgency, party);
            const draw = (): void => brush.sticker(emoji, x + 0.3 + 0.5 * above, y - 0.5 - above, 1.7, upright);
            return emoji && above < SKY / 2 ? { y: party.rows, draw } : undefined;
        }
        case "sign": {
            const lift = height + (0.3 * throb * urgency) / 100;
            return { y: party.rows, draw: () => brush.sticker(emoji, x, y - lift, place.size / party.tile, upright) };
        }
    }
}

/** While each person has a ring of their own to be at, those that are nobody's are faint. */
function hasZone(seat: number, { props }: PartyScene): boolean {
    return props.some(({ place }) => place.type === "zone" && place.seats[seat]);
}

function drawThing(brush: Brush, { emoji, urgency }: Prop, x: number, y: number): void {
    const isPrize = PRIZES.includes(emoji);
    const scale = 1 + (urgency / 300) * beat(brush, urgency);
    if (isPrize) brush.decal(HALO, urgency > 0 ? "#ff304f" : "#ffc400", x, y, { scale });
    brush.sticker(emoji, x, y, isPrize ? 1.15 : 0.9, { ...(brush.isNight && !isPrize ? BY_NIGHT : BY_DAY), scale });
}

/** A stack sways. At the top fence it sinks rather than go under the HUD. */
export function drawCarried(brush: Brush, prop: Prop, head: Place, level: number): void {
    const y = Math.max(-MARGIN.top + 0.3, head.y - (PRIZES.includes(prop.emoji) ? 0.65 : 0.3) - level * STACK);
    drawThing(brush, prop, head.x + 0.06 * level * Math.sin(brush.time * 7), y);
}

/** `since` it was last hit, in seconds. */
export function drawBumper(brush: Brush, at: Place, radius: number, since: number): void {
    const scale = since >= 0 && since < 0.4 && !isMotionReduced() ? 1 + (0.4 - since) * Math.sin(since * 40) : 1;
    brush.decal(BUMPER, radius, at.x, at.y - 0.4 * radius, { scale });
}
