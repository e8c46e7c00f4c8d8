import type { PartyScene } from "../../../../base/bridge/types.ts";
import { PLAYER_COLOURS } from "../../../../base/together/colours.ts";
import { MOTIFS } from "../../emoji.ts";
import { boxAt } from "../../stage/box.ts";
import type { Brush, Decal } from "../../stage/brush.ts";
import type { Ground } from "../../stage/ground.ts";
import { matOf } from "../../worn.ts";
import { type Floor, PIT, type Tile } from "./floor.ts";

/** Each seat's paint has a sign as well as a colour. */
const SIGNS = [MOTIFS.star, MOTIFS.blossom, MOTIFS.flame, MOTIFS.snowflake];
/** A tile's paint spreads for this many seconds, from this much of its size. */
const [SPREAD, FIRST_SIZE] = [0.1, 0.4];
/** A splash, of at most this many tiles, dries a few at a time. All at once would repaint the whole ground. */
const [SPLASH, DRIED_IN_A_FRAME] = [30, 8];
/** Any change to the ground costs a copy of it, so a tile waits this many seconds for others to dry with. */
const PATIENCE = 0.4;

/** By seat, and then by the mat that its sign lies on. */
const COATS = SIGNS.map(
    (sign, seat): Decal<string | undefined> => ({
        reach: () => [0.46, 0.46],
        paint(brush, mat) {
            brush.fill(`${PLAYER_COLOURS[seat]}d0`, boxAt(-0.46, -0.46, 0.92, 0.92));
            brush.faded(0.55, () => {
                if (mat) brush.emoji(mat, 0, 0, 0.86);
                brush.emoji(sign, 0, 0, mat ? 0.44 : 0.54, { isUpright: true, outline: "#fff" });
            });
        },
    }),
);

/** The seats' colours on the floor. A tile's is drawn at every frame while it spreads, and is then part of the ground. */
export class Paint {
    /** As in the scene. */
    private owners = "";
    /** The same, as the ground has them. */
    private dry: string[] = [];
    private mats: (string | undefined)[] = [];
    /** By its index, each tile that is still spreading, and when it began to. */
    private readonly wet = new Map<number, { tile: Tile; since: number }>();
    private driedAt = 0;

    update(party: PartyScene, floor: Floor, time: number, ground: Ground): void {
        const mats = SIGNS.map((_, seat) => matOf(seat, party));
        const isNewGame = party.ground.length !== this.owners.length;
        if (isNewGame || mats.some((mat, seat) => mat !== this.mats[seat])) ground.forget();
        this.mats = mats;
        if (isNewGame) {
            [this.owners, this.dry] = [party.ground, [...party.ground]];
            this.wet.clear();
        }
        if (time !== this.driedAt) this.dryOut(time, ground);
        if (party.ground === this.owners) return;
        for (const tile of floor.tiles)
            if (party.ground[tile.index] !== this.owners[tile.index]) this.wet.set(tile.index, { tile, since: time });
        this.owners = party.ground;
    }

    paintDry(brush: Brush, tiles: Tile[]): void {
        for (const tile of tiles) if (tile.kind !== PIT) this.draw(brush, tile, this.dry[tile.index], 1);
    }

    drawWet(brush: Brush): void {
        for (const { tile, since } of this.wet.values()) {
            const spread = Math.min(1, Math.abs(brush.time - since) / SPREAD);
            this.draw(brush, tile, this.owners[tile.index], 1 - (1 - FIRST_SIZE) * (1 - spread));
        }
    }

    private dryOut(time: number, ground: Ground): void {
        this.driedAt = time;
        const ready = [...this.wet.values()].filter(({ since }) => Math.abs(time - since) >= SPREAD);
        if (ready.length < DRIED_IN_A_FRAME && ready.every(({ since }) => Math.abs(time - since) < PATIENCE)) return;
        // More than a splash is a seek in a replay.
        for (const { tile } of ready.length > SPLASH ? ready : ready.slice(0, DRIED_IN_A_FRAME)) {
            this.dry[tile.index] = this.owners.charAt(tile.index);
            this.wet.delete(tile.index);
            ground.change(tile, 0.5);
        }
    }

    private draw(brush: Brush, { x, y }: Tile, owner: string | undefined, scale: number): void {
        const [coat, mat] = [COATS[Number(owner)], brush.isHighContrast ? undefined : this.mats[Number(owner)]];
        if (coat) brush.decal(coat, mat, x, y, { scale });
    }
}
