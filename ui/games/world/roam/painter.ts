import { isMotionReduced } from "../../../base/art/motion.ts";
import type { Blow, FigureView, Language, RoamScene, WorldEvent } from "../../../base/bridge/types.ts";
import { Effects } from "../effects.ts";
import { ANIMALS, emojiOf, FACES, SEAT_COLOURS, WEAPONS } from "../emoji.ts";
import { above, type Place, radians } from "../geometry.ts";
import { nameOf } from "../names.ts";
import { Puppet, plainCostume } from "../puppet.ts";
import type { Brush, Decal } from "../stage/brush.ts";
import { drawInDepth, type Upright } from "../stage/depth.ts";
import type { Stage } from "../stage/stage.ts";
import { wornOutfit } from "../worn.ts";
import { drawBadges, drawSnores } from "./badges.ts";
import { Meadow } from "./meadow.ts";
import { drawAnimal, drawItem, drawShot } from "./things.ts";

/** The shadow of a figure that is standing, and a ring of this colour. */
const FOOTING: Decal<string> = {
    reach: () => [0.57, 0.27],
    paint(brush, colour) {
        brush.shadow(0, 0, 0.45);
        brush.ring(colour, 0.08, 0, 0, 0.52, 0.22);
    },
};
/** A bot that makes way shakes for this many seconds before it blows up. */
const FUSE = 0.7;

/** Paints World's scenes on a stage. */
export class Painter {
    private readonly brush: Brush;
    private readonly effects = new Effects();
    private readonly meadow: Meadow;
    private readonly puppets: Puppet[];
    private readonly waist: number;
    /** Where each figure was last drawn. */
    private places: (Place | null)[] = [];
    private shakenAt = -9;

    constructor(
        private readonly stage: Stage,
        land: NonNullable<RoamScene["land"]>,
    ) {
        this.brush = stage.brush;
        this.meadow = new Meadow(land);
        this.waist = land.waist / land.tile;
        this.puppets = SEAT_COLOURS.map((_, seat) => new Puppet(seat, this.waist));
    }

    /** Call it once for each scene, before painting. */
    react(scene: RoamScene): void {
        this.brush.time = scene.time / this.meadow.land.ticksPerSecond;
        this.effects.advance(this.brush.time);
        this.places = scene.figures.map(({ at }) => at && this.meadow.place(at));
        const you = this.puppets[scene.you];
        if (you && scene.isWindingUp) you.began.windUp = this.brush.time;
        for (const event of scene.events) this.animate(event, scene);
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
        for (const shot of scene.shots) drawShot(brush, meadow.place(shot.at), shot, this.waist);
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
        const { x, y } = figure ? above(figure, this.waist) : this.meadow.place(camera.centre);
        const since = this.brush.time - this.shakenAt;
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
        else brush.decal(FOOTING, isYou ? "#fff" : (SEAT_COLOURS[seat] ?? ""), at.x, at.y);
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

    private animate({ seat, what, ...event }: WorldEvent, scene: RoamScene): void {
        const { effects } = this;
        const [puppet, figure, now] = [this.puppets[seat], scene.figures[seat], this.brush.time];
        if (!puppet || !figure) return;
        const spot = this.meadow.place(event.at);
        const self = (): Place => this.places[seat] ?? spot;

        if (what === "returned" || what === "joined") {
            puppet.began.arrival = now;
            effects.scatter("✨", above(self(), 1), 6, 1.4);
        } else if (what === "expressed") {
            this.speak(FACES[figure.status.face], self);
        } else if (what === "stamped") {
            effects.scatter("✨", spot, 3, 0.6);
        } else if ("attacked" in what) {
            Object.assign(puppet, { swung: what.attacked, punches: puppet.punches + 1 });
            puppet.began.attack = now;
            const reach = { fists: 1.15, hammer: 1.7, bow: 0, pistol: 0 }[what.attacked];
            if (reach) effects.swoosh(() => above(self(), this.waist), radians(figure.aim), reach);
        } else if ("blocked" in what) {
            effects.pop(what.blocked === "pistol" ? "💦" : "✨", above(spot, this.waist), 0.7);
        } else if ("hurt" in what) {
            puppet.began.flinch = now;
            this.showBlow(what.hurt, self(), seat === scene.you);
        } else if ("knockedOut" in what) {
            puppet.began.topple = now;
            effects.scatter("⭐", above(self(), 1), 7, 2);
            const winner = this.places[what.knockedOut.blow.by];
            if (winner) effects.float(`+${what.knockedOut.points}`, above(winner, 3.6), "#ffe14d");
        } else if ("struck" in what) {
            effects.pop("💥", above(spot, 0.4), 0.9);
        } else if ("hunted" in what) {
            const { species, points } = what.hunted;
            effects.puff(above(spot, 0.4), 0.9);
            effects.float(`+${points}`, above(spot, 0.9), "#ffe14d", ANIMALS[species]);
        } else if ("took" in what) {
            const { thing, healed } = what.took;
            if ("food" in thing) puppet.began.chew = now;
            if (healed > 0) effects.float(`+${healed}`, above(self(), 3.1), "#b6ff8a", emojiOf(thing), "❤️");
            else effects.scatter("food" in thing ? emojiOf(thing) : "✨", above(self(), 1.1), 4, 1);
        } else if ("ranOut" in what) {
            effects.puff(above(self(), this.waist), 0.5);
            effects.float("×0", above(self(), 3.1), "#fff", WEAPONS[what.ranOut]);
        } else if (what.left.driver === "bot") {
            this.blowUp(seat, spot);
        } else {
            effects.puff(above(spot, 0.8), 1.4);
        }
    }

    /** Every lost heart shows what took it. */
    private showBlow(blow: Blow, at: Place, isYou: boolean): void {
        const angle = radians(blow.direction);
        const contact = { x: at.x - Math.cos(angle) * 0.3, y: at.y - 0.9 - Math.sin(angle) * 0.3 };
        this.effects.pop(blow.weapon === "pistol" ? "💦" : "💥", contact, 0.6 + 0.2 * blow.hearts);
        if (!isYou) return;
        const aside = { x: at.x + Math.cos(angle) * 0.7, y: at.y - 3.1 };
        this.effects.float(`−${blow.hearts}`, aside, "#ff7d92", WEAPONS[blow.weapon], "💔");
        this.shakenAt = this.brush.time;
    }

    private speak(face: string, speaker: () => Place): void {
        this.effects.add(1.3, (brush, progress) => {
            const [{ x, y }, scale] = [speaker(), Math.min(1, progress * 9)];
            brush.oval("#fff", x + 0.62, y - 1.45, 0.1 * scale);
            brush.oval("#fff", x + 1.1, y - 1.65, 0.42 * scale);
            brush.emoji(face, x + 1.1, y - 1.65, 0.66, { scale });
        });
    }

    private blowUp(seat: number, at: Place): void {
        const doomed = new Puppet(seat, this.waist);
        this.effects.add(FUSE, (brush, progress) => {
            const x = at.x + Math.sin(progress * 60) * 0.06;
            doomed.draw(brush, { x, y: at.y }, plainCostume("bot", "smile"), 0, false);
            brush.sticker("💣", x, at.y - 2.3, 0.9, { scale: 0.7 + progress / 2 });
        });
        this.effects.pop("💥", above(at, 0.9), 3.4, FUSE - 0.1);
        this.effects.scatter("⚙️", above(at, 0.9), 9, 2.6, FUSE - 0.1);
    }
}
