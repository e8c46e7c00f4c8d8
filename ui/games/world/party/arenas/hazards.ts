import { isMotionReduced } from "../../../../base/art/motion.ts";
import { noise } from "../../geometry.ts";
import { boxAt } from "../../stage/box.ts";
import type { Brush, Decal } from "../../stage/brush.ts";
import { Conveyors } from "./conveyors.ts";
import { CRACKED, type Floor, PIT, type Tile } from "./floor.ts";
import { ONE_TILE } from "./theme.ts";

/** In seconds. */
const SINKING = 0.5;

const CRACKS = [
    [-0.45, -0.2, -0.15, -0.08, 0.02, 0.05, 0.2, -0.05, 0.45, 0.12],
    [0.1, -0.45, -0.05, -0.22, 0.02, 0.05, -0.14, 0.24, -0.06, 0.45],
].map((numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] ?? 0 })));

/** A tile that is about to go, with the glow of what is under it. */
const SLAB: Decal<null> = {
    reach: ONE_TILE,
    paint(brush) {
        brush.fill("#b81f14", boxAt(-0.5, -0.5, 1, 1));
        brush.fill(brush.isHighContrast ? "#c00" : "#ffc2a0", boxAt(-0.45, -0.45, 0.9, 0.9));
        for (const crack of CRACKS) brush.line("#b81f14", 0.12, ...crack);
        for (const crack of CRACKS) brush.line("#ffd23f", 0.04, ...crack);
    },
};

/** The tiles that move, and so are drawn at every frame: belts, and floor that is going or has just gone. */
export class Hazards {
    private belts: Conveyors | undefined;
    private cracked: Tile[] = [];
    private sinking: Tile[] = [];
    private sankAt = 0;

    update(floor: Floor, time: number): void {
        const { tiles } = floor;
        [this.sinking, this.sankAt] = [this.cracked.filter(({ index }) => tiles[index]?.kind === PIT), time];
        this.belts = new Conveyors(floor);
        this.cracked = tiles.filter(({ kind }) => kind === CRACKED);
    }

    /** `speed` is in tiles a second. */
    drawBelts(brush: Brush, speed: number): void {
        this.belts?.draw(brush, brush.time * speed);
    }

    drawCracks(brush: Brush): void {
        const time = isMotionReduced() ? 0 : brush.time;
        for (const tile of this.cracked)
            brush.decal(SLAB, null, tile.x + 0.035 * Math.sin(time * 17 + 7 * noise(tile)), tile.y);

        const sunk = (brush.time - this.sankAt) / SINKING;
        if (sunk < 0 || sunk >= 1) return;
        brush.faded(1 - sunk, () => {
            for (const { x, y } of this.sinking) brush.decal(SLAB, null, x, y + 0.3 * sunk ** 2);
        });
    }
}
