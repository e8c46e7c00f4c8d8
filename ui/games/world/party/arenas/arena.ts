import { isMotionReduced } from "../../../../base/art/motion.ts";
import { isShed } from "../../../../base/art/shedding.ts";
import type { PartyScene } from "../../../../base/bridge/types.ts";
import type { Brush } from "../../stage/brush.ts";
import type { Ground, Scenery } from "../../stage/ground.ts";
import { paintArrow } from "./conveyors.ts";
import { Floor } from "./floor.ts";
import { Hazards } from "./hazards.ts";
import { Paint } from "./paint.ts";
import type { Colours, Theme } from "./theme.ts";
import { themeOf } from "./themes.ts";
import { paintBorders, paintCliff, paintFence, paintTile } from "./tiles.ts";

const STARK: Colours = {
    outside: "#30343c",
    patch: "#585e6b",
    floor: ["#000", "#000"],
    cliff: "#888",
    rail: "#fff",
    railSide: "#fff",
    stud: "#000",
};
/** In high contrast, whatever is not floor has stripes this far apart. */
const STRIPES = 0.5;

/** One round's place: its floor, the paint on that, and the scenery out to the edges of the screen. */
export class Arena implements Scenery {
    readonly theme: Theme;
    private readonly name: string;
    private readonly paint = new Paint();
    private readonly hazards = new Hazards();
    private floor: Floor;
    /** Their arrows are then part of the ground. */
    private areBeltsStill = false;

    constructor({ arena, columns, rows }: PartyScene) {
        [this.name, this.theme, this.floor] = [arena, themeOf(arena), new Floor(columns, rows, "")];
    }

    isFor({ arena, columns }: PartyScene): boolean {
        return arena === this.name && columns === this.floor.columns;
    }

    update(party: PartyScene, time: number, ground: Ground): void {
        const { columns, rows, plan } = this.floor;
        if (party.floor !== plan) {
            this.floor = new Floor(columns, rows, party.floor);
            this.hazards.update(this.floor, time);
            ground.forget();
        }
        const areBeltsStill = isMotionReduced() || isShed("scenery");
        if (areBeltsStill !== this.areBeltsStill) ground.forget();
        this.areBeltsStill = areBeltsStill;
        this.paint.update(party, this.floor, time, ground);
    }

    paintGround(brush: Brush): void {
        const { floor, theme } = this;
        const colours = brush.isHighContrast ? STARK : brush.isNight ? theme.night : theme.day;
        const tiles = floor.near(brush.sight);
        // A tile that has changed colour needs no scenery.
        const isAllFloor = floor.covers(brush.sight);
        brush.wipe(colours.outside);
        if (!isAllFloor) (brush.isHighContrast ? paintStripes : theme.paintBelow)(brush, colours);
        for (const tile of tiles) paintCliff(brush, floor, tile, colours);
        for (const tile of tiles) paintTile(brush, tile, colours, theme);
        this.paint.paintDry(brush, tiles);
        for (const tile of tiles) paintBorders(brush, floor, tile);
        if (this.areBeltsStill) for (const tile of tiles) paintArrow(brush, tile);
        if (!isAllFloor && !brush.isHighContrast) theme.paintAround(brush, floor);
        paintFence(brush, floor, tiles, colours);
    }

    /** What moves on the floor, under all that stands on it. */
    drawFloor(brush: Brush, { beltSpeed, ticksPerSecond, tile }: PartyScene): void {
        this.paint.drawWet(brush);
        if (!this.areBeltsStill) this.hazards.drawBelts(brush, (beltSpeed * ticksPerSecond) / tile);
        this.hazards.drawCracks(brush);
    }
}

function paintStripes(brush: Brush): void {
    const { left, top, right, bottom } = brush.sight;
    const [above, below] = [Math.floor(top) - 1, Math.ceil(bottom) + 1];
    for (let sum = Math.floor(left) + above; sum < right + below; sum += STRIPES)
        brush.line(STARK.patch, 0.1, { x: sum - above, y: above }, { x: sum - below, y: below });
}
