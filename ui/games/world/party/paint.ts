import type { PartyScene } from "../../../base/bridge/types.ts";
import { MOTIFS, SEAT_COLOURS } from "../emoji.ts";
import type { Place } from "../geometry.ts";
import { boxAt } from "../stage/box.ts";
import type { Brush, Decal } from "../stage/brush.ts";
import type { Ground } from "../stage/ground.ts";
import { matOf } from "../worn.ts";

/** Each seat's paint has a sign as well as a colour. */
const SIGNS = [MOTIFS.star, MOTIFS.blossom, MOTIFS.flame, MOTIFS.snowflake];
/** A tile's paint spreads for this many seconds, from this much of its size. */
const [SPREAD, FIRST_SIZE] = [0.1, 0.4];

/** By seat, and then by the mat that its sign lies on. */
const COATS = SIGNS.map(
    (sign, seat): Decal<string | undefined> => ({
        reach: () => [0.46, 0.46],
        paint(brush, mat) {
            brush.fill(`${SEAT_COLOURS[seat]}c0`, boxAt(-0.46, -0.46, 0.92, 0.92));
            brush.faded(0.7, () => {
                if (mat) brush.emoji(mat, 0, 0, 0.86);
                brush.emoji(sign, 0, 0, mat ? 0.44 : 0.54, { isUpright: true });
            });
        },
    }),
);

/** The seats' colours on the floor. A tile's is drawn at every frame while it spreads, and is then part of the ground. */
export class Paint {
    /** As in the scene. */
    private owners = "";
    private side = 1;
    private mats: (string | undefined)[] = [];
    /** When each tile that is still spreading began to. */
    private readonly wet = new Map<number, number>();

    update(party: PartyScene, time: number, ground: Ground): void {
        const mats = SIGNS.map((_, seat) => matOf(seat, party));
        if (mats.some((mat, seat) => mat !== this.mats[seat])) ground.forget();
        [this.mats, this.side] = [mats, party.side / party.tile];
        for (const [tile, since] of this.wet) {
            if (Math.abs(time - since) < SPREAD) continue;
            this.wet.delete(tile);
            ground.change(this.middle(tile), 0.5);
        }
        if (party.ground === this.owners) return;
        for (let tile = 0; tile < this.side ** 2; tile++) {
            if (party.ground[tile] === this.owners[tile]) continue;
            if (this.coatOf(tile)) ground.change(this.middle(tile), 0.5);
            this.wet.set(tile, time);
        }
        this.owners = party.ground;
    }

    paintDry(brush: Brush): void {
        for (let tile = 0; tile < this.owners.length; tile++) {
            if (!this.wet.has(tile) && brush.shows(this.middle(tile), 0.5)) this.draw(brush, tile, 1);
        }
    }

    drawWet(brush: Brush): void {
        for (const [tile, since] of this.wet) {
            this.draw(brush, tile, FIRST_SIZE + ((1 - FIRST_SIZE) * Math.abs(brush.time - since)) / SPREAD);
        }
    }

    private draw(brush: Brush, tile: number, scale: number): void {
        const [coat, { x, y }] = [this.coatOf(tile), this.middle(tile)];
        const mat = brush.isHighContrast ? undefined : this.mats[Number(this.owners[tile])];
        if (coat) brush.decal(coat, mat, x, y, { scale });
    }

    private coatOf(tile: number): (typeof COATS)[number] | undefined {
        return COATS[Number(this.owners[tile])];
    }

    private middle(tile: number): Place {
        return { x: (tile % this.side) + 0.5, y: Math.floor(tile / this.side) + 0.5 };
    }
}
