import { isMotionReduced } from "../../../base/art/motion.ts";
import type { FigureView, Language, RoamScene } from "../../../base/bridge/types.ts";
import { PLAYER_COLOURS } from "../../../base/together/colours.ts";
import { Effects } from "../effects.ts";
import { above, type Place } from "../geometry.ts";
import { nameOf } from "../names.ts";
import { Puppet } from "../puppet.ts";
import type { Brush, Decal } from "../stage/brush.ts";
import { drawInDepth, type Upright } from "../stage/depth.ts";
import type { Stage } from "../stage/stage.ts";
import { wornOutfit } from "../worn.ts";
import { drawBadges, drawSnores } from "./badges.ts";
import { Meadow } from "./meadow.ts";
import { Reactions } from "./reactions.ts";
import { drawAnimal, drawItem, drawShot } from "./things.ts";

/** The shadow of a figure that is standing, and a ring of this colour. */
const FOOTING: Decal<string> = {
    reach: () => [0.57, 0.27],
    paint(brush, colour) {
        brush.shadow(0, 0, 0.45);
        brush.ring(colour, 0.08, 0, 0, 0.52, 0.22);
    },
};

/** Paints World's scenes on a stage. */
export class Painter {
    private readonly brush: Brush;
    private readonly effects = new Effects();
    private readonly meadow: Meadow;
    private readonly puppets: Puppet[];
    private readonly reactions: Reactions;
    /** Where each figure was last drawn. */
    private places: (Place | null)[] = [];

    constructor(
        private readonly stage: Stage,
        land: NonNullable<RoamScene["land"]>,
    ) {
        this.brush = stage.brush;
        this.meadow = new Meadow(land);
        this.puppets = PLAYER_COLOURS.map((_, seat) => new Puppet(seat, this.meadow.waist));
        this.reactions = new Reactions(this.meadow, this.puppets, this.effects, (seat) => this.places[seat]);
    }

    /** Call it once for each scene, before painting. */
    react(scene: RoamScene): void {
        this.brush.time = scene.time / this.meadow.land.ticksPerSecond;
        this.effects.advance(this.brush.time);
        this.places = scene.figures.map(({ at }) => at && this.meadow.place(at));
        const you = this.puppets[scene.you];
        if (you && scene.isWindingUp) you.began.windUp = this.brush.time;
        for (const event of scene.events) this.reactions.show(event, scene, this.brush.time);
    }

    paint(scene: RoamScene, isNight: boolean, language: Language): void {
        const { brush, meadow } = this;
        const cast = this.cast(scene);
        this.aimCamera(scene);
        meadow.stamps.update(scene, this.stage.ground);
        meadow.trees.update(brush.sight, cast, this.stage.ground);
        this.stage.begin(meadow, isNight);

        meadow.drawWater(brush);
        drawInDepth(brush, [...meadow.uprights(brush), ...cast]);
        for (const shot of scene.shots) drawShot(brush, meadow.place(shot.at), shot, this.meadow.waist);
        for (const [seat, { status, backIn, snoringFrom }] of scene.figures.entries()) {
            if (snoringFrom !== null) drawSnores(brush, snoringFrom);
            const at = this.places[seat];
            if (!at || backIn !== null) continue;
            const name = seat === scene.you ? "" : nameOf(status.name, language);
            brush.faded(this.isOverPlayer(seat, scene.you) ? 0.25 : 1, () => drawBadges(brush, at, status, name));
        }
        this.effects.draw(brush);
        if (scene.advice?.target && scene.figures[scene.you]?.backIn === null) {
            const { x, y } = meadow.place(scene.advice.target);
            const height = scene.advice.step === "fight" ? 3.7 : 1.4;
            brush.sticker("👇", x, y - height - 0.15 * Math.sin(brush.time * 6), 0.8, { outline: "#fff" });
        }
    }

    /** The player's figure stays in the middle even at the edge of the map, where the HUD would otherwise hide it. */
    private aimCamera({ camera, you }: RoamScene): void {
        const { width, height } = this.stage.canvas;
        const unit = (Math.max(width / camera.halfWidth, height / camera.halfHeight) * this.meadow.land.tile) / 2;
        const figure = this.places[you];
        const { x, y } = figure ? above(figure, this.meadow.waist) : this.meadow.place(camera.centre);
        const since = this.brush.time - this.reactions.shakenAt;
        const shake =
            since >= 0 && since < 0.25 && !isMotionReduced() ? Math.sin(since * 70) * (0.25 - since) * 0.5 : 0;
        this.brush.look({ x: x + shake, y }, unit);
    }

    private cast(scene: RoamScene): (Upright & Place)[] {
        const { brush, meadow } = this;
        const upright = (at: Place, draw: (at: Place) => void): Upright & Place => ({
            x: at.x,
            y: at.y,
            draw: () => draw(at),
        });
        const age = (tick: number): number => (scene.time - tick) / meadow.land.ticksPerSecond;
        return [
            ...scene.items.map((item) =>
                upright(meadow.place(item.at), (at) => drawItem(brush, at, item, age(item.laidAt))),
            ),
            ...scene.animals.map(([id, animal]) =>
                upright(meadow.place(animal.at), (at) => drawAnimal(brush, at, animal, id)),
            ),
            ...scene.figures.flatMap((figure, seat) => {
                const at = this.places[seat];
                return at ? [upright(at, () => this.drawFigure(figure, seat, at, scene))] : [];
            }),
        ];
    }

    private drawFigure(figure: FigureView, seat: number, at: Place, scene: RoamScene): void {
        const { brush } = this;
        const [isDown, isYou] = [figure.backIn !== null, seat === scene.you];
        if (isDown) brush.shadow(at.x, at.y, 0.9);
        else brush.decal(FOOTING, isYou ? "#fff" : (PLAYER_COLOURS[seat] ?? ""), at.x, at.y);
        this.puppets[seat]?.draw(brush, at, figure.status, figure.aim, isDown, wornOutfit(seat, scene));
        if (isDown) brush.emoji("💫", at.x, at.y - 1.1, 0.7, { angle: brush.time * 5 });
        if (figure.isShielded) {
            const swell = 0.03 * Math.sin(brush.time * 7);
            brush.oval("#bfeaff40", at.x, at.y - 0.9, 0.95 + swell, 1.2 - swell);
            brush.ring("#e6f9ffcc", 0.05, at.x, at.y - 0.9, 0.95 + swell, 1.2 - swell);
        }
    }

    /** Whether the hearts and name of this seat's figure would hide the player's own. */
    private isOverPlayer(seat: number, you: number): boolean {
        const [other, own] = [this.places[seat], this.places[you]];
        if (seat === you || !other || !own) return false;
        return Math.abs(other.x - own.x) < 1.6 && other.y > own.y - 0.7 && other.y < own.y + 3.4;
    }
}
