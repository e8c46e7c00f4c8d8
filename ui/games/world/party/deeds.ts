import { isMotionReduced } from "../../../base/art/motion.ts";
import { isShed } from "../../../base/art/shedding.ts";
import type { Deed } from "../../../base/bridge/types.ts";
import type { Effects } from "../effects.ts";
import { above, noise, type Place } from "../geometry.ts";
import { boxRound } from "../stage/box.ts";
import { type Actor, HEIGHT, WAIST } from "./actor.ts";
import type { Theme } from "./arenas/theme.ts";
import { POWERS } from "./powers.ts";
import { colourOf } from "./seats.ts";

/** In seconds, from going over the edge. */
const SPLASH_DELAY = 0.45;
const CONFETTI = 26;

/** What each deed looks like. `now` is the scene's time. */
export function showDeed(effects: Effects, actor: Actor, deed: Deed, now: number, theme: Theme): void {
    const { at, puppet, seat } = actor;
    switch (deed.type) {
        case "dashed":
            puppet.began.attack = now;
            streak(effects, actor);
            break;
        case "barged":
            puppet.began.flinch = puppet.began.topple = now;
            effects.pop("💥", above(at, 0.8), 1.7);
            effects.scatter("⭐", above(at, 1), 5, 1.8);
            break;
        case "slipped":
            puppet.began.topple = now;
            effects.scatter("🍌", above(at, 0.6), 3, 1.5);
            break;
        case "kicked":
            puppet.began.attack = now;
            effects.puff(at, 0.7);
            break;
        case "bounced":
            effects.puff(above(at, 0.4), 0.7);
            break;
        case "took":
            effects.scatter("✨", above(at, HEIGHT), deed.from === null ? 3 : 6, 1.2);
            break;
        case "lumbered":
            puppet.began.flinch = now;
            effects.scatter("💦", above(at, 1.6), 5, 1.3);
            break;
        case "scored":
            rise(effects, `+${deed.points}`, actor, 0.62);
            break;
        case "blasted":
            puppet.began.flinch = puppet.began.topple = now;
            effects.pop("💥", above(at, 1), 2.7);
            effects.scatter("🔥", above(at, 1), 8, 2.6);
            break;
        case "fell":
            ripple(effects, "#fff", at, 1.3, SPLASH_DELAY);
            effects.scatter(theme.splash, above(at, 0.4), 7, 1.5, SPLASH_DELAY);
            break;
        case "returned":
            effects.pop("💥", above(at, 2.4), 1.1);
            effects.puff(at, 0.7);
            break;
        case "powered":
            effects.pop(POWERS[deed.power], above(at, 2.3), 1.6);
            ripple(
                effects,
                deed.power === "freeze" ? "#b5efff" : colourOf(seat),
                at,
                deed.power === "freeze" ? 4 : 1.6,
            );
            break;
        case "frozen":
            effects.scatter(POWERS.freeze, above(at, 1), 5, 1.4);
            break;
        case "blocked":
            effects.pop(POWERS.shield, above(at, 1), 1.8);
            break;
        default:
            deed satisfies never;
    }
}

/** Words that rise from beside a figure's head. */
export function rise(effects: Effects, words: string, { at }: Actor, size: number): void {
    effects.add(1, (brush, progress) => brush.label(words, at.x + 0.8, at.y - 1.5 - 0.8 * progress, size, "#ffe14d"));
}

export function confetti(effects: Effects, { x, y }: Place, reach: number): void {
    if (isMotionReduced() || isShed("particles")) return;
    effects.add(1.2, (brush, progress) => {
        for (let piece = 0; piece < CONFETTI; piece++) {
            const out = reach * (0.3 + 0.7 * noise({ x: piece, y: 0 })) * (1 - (1 - progress) ** 4);
            const at = { x: x + out * Math.cos(piece * 2.4), y: y + out * Math.sin(piece * 2.4) + 1.5 * progress ** 2 };
            brush.fill(colourOf(piece % 5) || "#ffe14d", boxRound(at, 0.07 + 0.04 * Math.sin(piece + 14 * progress)));
        }
    });
}

function ripple(effects: Effects, colour: string, { x, y }: Place, reach: number, delay = 0): void {
    effects.add(
        0.5,
        (brush, progress) =>
            brush.ring(colour, 0.22 * (1 - progress) + 0.03, x, y, reach * progress, 0.6 * reach * progress),
        delay,
    );
}

function streak(effects: Effects, actor: Actor): void {
    const from = above(actor.at, WAIST);
    effects.puff(actor.at, 0.5);
    effects.add(0.3, (brush, progress) => {
        const to = above(actor.at, WAIST);
        const point = (share: number, aside: number): Place => ({
            x: from.x + (to.x - from.x) * share,
            y: from.y + (to.y - from.y) * share + aside,
        });
        for (const aside of [-0.4, 0, 0.4]) {
            const colour = aside === 0 ? colourOf(actor.seat) : "#fff";
            brush.line(colour, 0.16 * (1 - progress) + 0.03, point(progress * 0.7, aside), point(0.75, aside));
        }
    });
}
