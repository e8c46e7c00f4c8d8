import type { Drawing } from "../../base/art/sprites.ts";
import type { Face, Status, Weapon } from "../../base/bridge/types.ts";
import { PLAYER_COLOURS } from "../../base/together/colours.ts";
import type { Outfit } from "../../base/wardrobe/outfits.ts";
import { faceOf, outfitOf, WEAPONS } from "./emoji.ts";
import { type Place, radians } from "./geometry.ts";
import type { Brush } from "./stage/brush.ts";

export type Costume = Pick<Status, "driver" | "face" | "outfit" | "weapon" | "isAsleep"> & {
    /** An emoji in place of every face, and of the everyday hat. */
    head?: string;
};

/** A figure that has picked nothing up. */
export function plainCostume(driver: Costume["driver"], face: Face): Costume {
    return { driver, face, outfit: [null, null, null, null], weapon: "fists", isAsleep: false };
}

/** How long each lasts, in seconds. */
const ATTACK = 0.26;
const WIND_UP = 0.2;
const FLINCH = 0.3;
const CHEW = 0.6;
const TOPPLE = 0.3;
const ARRIVAL = 0.35;
/** Tiles walked in two steps. */
const STRIDE = 1.7;

/** One figure, assembled from emoji: two shoes, legs, a top, a face, a hat and two floating hands. */
export class Puppet {
    /** When each last began, on the room's clock. */
    readonly began = { windUp: -9, attack: -9, flinch: -9, chew: -9, topple: -9, arrival: -9 };
    /** The weapon of the last attack, which may have been its last. */
    swung: Weapon = "fists";
    punches = 0;
    private last: Place & { time: number } = { x: 0, y: 0, time: 0 };
    private stride = 0;
    /** From 0, standing, to 1, in full stride. */
    private pace = 0;

    constructor(
        private readonly seat: number,
        private readonly waist: number,
    ) {}

    draw(brush: Brush, place: Place, costume: Costume, aim: number, isDown: boolean, own?: Outfit): void {
        this.follow(place, brush.time);
        const at = brush.snap(place);
        const progress = (what: keyof Puppet["began"], length: number): number => this.progress(brush, what, length);
        const facing = Math.cos(radians(aim)) < -0.01 ? -1 : 1;
        const flinch = 1 - progress("flinch", FLINCH);
        const step = Math.sin(this.stride) * this.pace;
        const bounce = Math.abs(step) * 0.09 + Math.sin(brush.time * 3 + this.seat) * 0.012;
        const lean = isDown ? -1.5 * progress("topple", TOPPLE) ** 2 : this.pace * 0.07 - flinch * 0.3;
        const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
        const scale = 1 - (1 - progress("arrival", ARRIVAL)) ** 3;
        const wash = flinch > 0.55 ? "#ff3355a6" : undefined;

        /** `forward` and `up` are from between the feet, for a figure that stands straight and faces right. */
        const part = (emoji: string, forward: number, up: number, size: number, angle = 0, tint?: string): void => {
            const x = at.x + facing * scale * (forward * cos + up * sin + (isDown ? -lean / 2 : 0));
            const y = at.y + scale * (forward * sin - up * cos + (isDown ? lean / 8 : 0));
            brush.sticker(emoji, x, y, size, { angle: lean + angle, facing, scale, wash: wash ?? tint });
        };
        const { hat, top, legs, shoe } = outfitOf(costume.outfit, this.seat, own);
        const mood = isDown
            ? "😵"
            : flinch > 0
              ? "😖"
              : progress("chew", CHEW) < 1
                ? "😋"
                : costume.isAsleep
                  ? "😴"
                  : "";
        const hands = (): void => {
            if (isDown) for (const side of [-1, 1]) part("🤜", side * 0.42, 0.95, 0.36, -1.2);
            else if (scale === 1) this.drawHands(brush, { x: at.x, y: at.y - bounce }, costume.weapon, aim, facing);
        };

        part(legs, 0, 0.38 + bounce / 2, 0.56, step * 0.16);
        for (const side of [-1, 1]) {
            const lift = Math.max(0, side * Math.cos(this.stride)) * this.pace * 0.15;
            part(shoe, 0.04 + side * (0.14 * (1 - this.pace) + step * 0.24), 0.1 + lift, 0.4, -side * step * 0.45);
        }
        part(top, 0, 0.76 + bounce, 0.7);
        // Each robot is painted in its seat's colour.
        const paint = costume.driver === "bot" ? `${PLAYER_COLOURS[this.seat]}70` : undefined;
        const { head } = costume;
        if (head) part(head, 0.02, 1.42 + bounce, 1.12, step * 0.05);
        else part(!paint && mood ? mood : faceOf(costume), 0.02, 1.3 + bounce, paint ? 0.88 : 0.78, step * 0.05, paint);
        // The wardrobe's hats are placed by their middles.
        const [hatAt, hatSize] = hat === own?.hat ? [head ? 2 : 1.77, 0.8] : [1.62, 0.68];
        if (own || !head) part(hat, 0.02, hatAt + bounce * 1.5 + flinch * 0.25, hatSize, -0.1 - flinch * 0.5);
        hands();
    }

    private drawHands(brush: Brush, at: Place, held: Weapon, aim: number, facing: number): void {
        // From 0 to 1, where it rests.
        const attack = this.progress(brush, "attack", ATTACK);
        const drawnBack = this.began.windUp > this.began.attack ? 1 - this.progress(brush, "windUp", WIND_UP) : 0;
        const weapon = attack < 1 ? this.swung : held;
        // Everything is worked out facing right, and mirrored.
        const pitch = Math.atan2(Math.sin(radians(aim)), facing * Math.cos(radians(aim)));
        const thrust = attack < 0.25 ? attack / 0.25 : attack < 1 ? (1 - attack) / 0.75 : -0.4 * drawnBack;
        // Aiming up, the hands are held out to the side, where the head does not hide them.
        const clear = Math.max(0, -Math.sin(pitch)) * 0.72;
        const put = (emoji: string, out: number, aside: number, size: number, turn = 0, swing = 0): void => {
            const angle = pitch + swing;
            const x = at.x + facing * (clear + out * Math.cos(angle) - aside * Math.sin(angle));
            const y = at.y - this.waist + out * Math.sin(angle) + aside * Math.cos(angle);
            const drawing: Drawing = { angle: angle + turn, facing };
            brush.sticker(emoji, x, y, size, drawing);
        };
        const hand = (out: number, aside: number, swing = 0): void => put("🤜", out, aside, 0.32, 0, swing);

        if (weapon === "fists") {
            const lead = this.punches % 2;
            for (const side of [0, 1]) {
                const reach = side === lead ? thrust : 0;
                put("🤜", 0.5 - side * 0.12 + reach * 0.65, (side - 0.5) * 0.4 * (1 - reach), 0.42);
            }
        } else if (weapon === "hammer") {
            const swing = -0.35 + clear / 2 + (attack < 0.2 ? attack * 9 - 0.8 : (1 - attack) * 1.25);
            put(WEAPONS.hammer, 0.45 + thrust * 0.25, 0, 1.15, -0.2 * (1 - thrust), swing);
            hand(0.42 + thrust * 0.25, 0.04, swing);
            hand(0.62 + thrust * 0.25, -0.02, swing);
        } else if (weapon === "bow") {
            put(WEAPONS.bow, 0.95 - thrust * 0.1, 0, 1.15);
            hand(0.95 - thrust * 0.1, 0.2);
            hand(0.25 + thrust * 0.3, 0);
        } else {
            put(WEAPONS.pistol, 0.55 - thrust * 0.14, 0, 0.95, -thrust * 0.15);
            hand(0.45 - thrust * 0.14, 0.2);
            hand(0.78 - thrust * 0.14, 0.17);
        }
    }

    private progress({ time }: Brush, what: keyof Puppet["began"], length: number): number {
        return Math.min(1, Math.abs(time - this.began[what]) / length);
    }

    /** The legs keep time with the ground covered, so they never skate. */
    private follow(at: Place, time: number): void {
        const [walked, elapsed] = [Math.hypot(at.x - this.last.x, at.y - this.last.y), time - this.last.time];
        if (elapsed === 0) return;
        this.last = { ...at, time };
        if (walked > 1 || elapsed < 0) return;
        this.stride += (2 * Math.PI * walked) / STRIDE;
        this.pace += (Math.min(1, walked / elapsed / 3) - this.pace) * Math.min(1, elapsed * 18);
    }
}
