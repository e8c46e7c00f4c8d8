import type { Look } from "../../../../base/art/look.ts";
import type { Control, DuelScene, Point, ReticleView, View } from "../../../../base/bridge/types.ts";
import { create, onChange, show } from "../../../../base/dom.ts";
import { boxOf } from "../../../../base/fit.ts";
import type { Held } from "../../../../base/together/hands.ts";
import { Playfield } from "../../playfield.ts";
import { Rainbow } from "../../rainbow.ts";
import { landPicture } from "../../scenery.ts";
import { Streak } from "../../streak.ts";
import { Mood } from "../mood.ts";
import { Commentary } from "./commentary.ts";
import { Meters } from "./meters.ts";

/** One player's Rush, which may be turned to face them across the table. Nothing in it lies over an emoji but their own pointer. */
export class Half {
    readonly ground = create("div", "duel-ground backdrop");
    readonly root = create("div", "duel-half");
    readonly playfield: Playfield;
    isTurned = false;
    private readonly mood = new Mood(this.ground);
    private readonly meters: Meters;
    private readonly commentary: Commentary;
    private readonly rainbow: Rainbow;
    private readonly streak = new Streak();
    private readonly reticle = create("i", "reticle");
    private box = new DOMRect();

    constructor(
        private readonly player: 0 | 1,
        look: () => Look,
    ) {
        const field = create("div", "sky");
        this.playfield = new Playfield(this.root, field, look, () => {
            this.box = boxOf(this.root);
        });
        this.rainbow = new Rainbow(this.playfield);
        this.meters = new Meters(player);
        this.commentary = new Commentary(player, this.playfield);
        this.ground.append(this.mood.root, landPicture("orchard"));
        this.root.append(this.meters.root, this.commentary.root, field, this.streak.root);
        field.append(this.reticle);
    }

    draw(scene: DuelScene, view: View): void {
        const { rush } = scene.halves[this.player];
        this.playfield.draw(rush.sky, { ...view, scene: { mode: "catch-rush", ...rush } });
        this.rainbow.draw(rush.sky);
        this.mood.update(rush);
        this.showHeat(this.ground.dataset.heat);
        this.meters.update(scene, view.pace);
        this.commentary.draw(scene);
        this.showReticle(scene.isOver ? null : rush.sky.reticle);
    }

    clear(): void {
        for (const part of [this.playfield, this.commentary, this.streak]) part.clear();
        this.showReticle(null);
    }

    /** Points are in the page's pixels. One in the other half is simply outside this field. */
    tap(point: Point): Control {
        return { tap: this.playfield.pointAt(this.upright(point)) };
    }

    slide(start: Point, end: Point): Control {
        const [from, to] = [this.upright(start), this.upright(end)];
        const inHalf = ({ x, y }: Point): Point => ({ x: x - this.box.left, y: y - this.box.top });
        const inField = (point: Point): [number, number] => {
            const { x, y } = this.playfield.pointAt(point);
            return [x, y];
        };
        this.streak.draw(inHalf(from), inHalf(to));
        return { slide: { from: inField(from), to: inField(to) } };
    }

    hold({ direction, isPressed }: Held): Control {
        return { reticle: { direction, isPressed, from: null } };
    }

    /** Where a point would be if the half were not turned. */
    private upright(point: Point): Point {
        const { left, right, top, bottom } = this.box;
        return this.isTurned ? { x: left + right - point.x, y: top + bottom - point.y } : point;
    }

    private readonly showHeat = onChange((heat?: string) => {
        this.root.dataset.heat = heat;
    });

    private showReticle(reticle: ReticleView | null): void {
        const { scale } = this.playfield;
        show(this.reticle, reticle !== null);
        if (reticle) this.placeReticle(reticle.at.x * scale, reticle.at.y * scale, reticle.isRiding);
    }

    private readonly placeReticle = onChange((x: number, y: number, isRiding: boolean) => {
        this.reticle.style.transform = `translate(${x}px,${y}px)`;
        this.reticle.classList.toggle("riding", isRiding);
    });
}
