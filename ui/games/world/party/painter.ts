import type { Look } from "../../../base/art/look.ts";
import { isMotionReduced } from "../../../base/art/motion.ts";
import { isOvertaken } from "../../../base/bridge/overtaken.ts";
import type { PartyEvent, PartyScene, Spot, View } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { say } from "../../../base/text/text.ts";
import { Effects } from "../effects.ts";
import { SEAT_COLOURS } from "../emoji.ts";
import type { Place } from "../geometry.ts";
import type { Brush } from "../stage/brush.ts";
import { drawInDepth, type Upright } from "../stage/depth.ts";
import { Stage } from "../stage/stage.ts";
import { Arena } from "./arena.ts";
import { Cast } from "./cast.ts";
import { drawArrow, drawBase, drawBumper, drawLoose } from "./props.ts";
import { wordsOf } from "./rounds.ts";

/** In tiles: the room that is kept round the arena. Above it, that is for a figure at the fence. */
const MARGIN = { side: 0.42, top: 1.9, bottom: 0.55 };
const SHAKE = 0.3;
/** In device pixels. Round an arena that is smaller, or not yet laid out, there would be no end of trees to draw. */
const SMALLEST_BOX = 40;

/** The whole arena on a canvas, for play and for replays alike. */
export class PartyPainter implements Renderer {
    readonly root: HTMLElement;
    /** The style sheet puts this where the arena is to be, clear of the HUD. */
    private readonly pitch = create("i", "pitch");
    /** The middle and the size of that, in device pixels. */
    private box = { x: 0, y: 0, width: 0, height: 0 };
    private readonly stage: Stage;
    private readonly brush: Brush;
    private readonly effects = new Effects();
    private arena: Arena | undefined;
    private readonly cast: Cast;
    private readonly bumpedAt = [-9, -9, -9, -9];
    private shakenAt = -9;
    private view: View | undefined;
    private places: Place[] = [];

    constructor(look: () => Look) {
        this.stage = new Stage(look, () => this.fit());
        this.brush = this.stage.brush;
        this.cast = new Cast(this.brush, this.effects);
        this.root = create("div", "layer arena", this.stage.canvas, this.pitch);
        new ResizeObserver(() => this.fit()).observe(this.pitch);
    }

    draw(view: View): void {
        const party = view.scene;
        if (party?.mode !== "world-party") return;
        this.view = view;
        this.brush.time = party.time / party.ticksPerSecond;
        this.effects.advance(this.brush.time);
        this.places = party.players.map(({ at }) => place(at, party));
        for (const event of party.events) this.animate(event, party);
        if (!isOvertaken()) this.paint();
    }

    reset(): void {
        this.effects.advance(Infinity);
    }

    private fit(): void {
        const { canvas } = this.stage;
        const [{ offsetLeft, offsetTop, offsetWidth, offsetHeight }, density] = [
            this.pitch,
            canvas.width / canvas.clientWidth,
        ];
        const [width, height] = [offsetWidth * density, offsetHeight * density];
        this.box = { x: offsetLeft * density + width / 2, y: offsetTop * density + height / 2, width, height };
        this.paint();
    }

    private paint(): void {
        const { view, brush, places } = this;
        const hasRoom = Math.min(this.box.width, this.box.height) >= SMALLEST_BOX;
        if (view?.scene?.mode !== "world-party" || !hasRoom) return;
        const party = view.scene;
        this.arena ??= new Arena(party.side / party.tile);
        this.arena.paint.update(party, brush.time, this.stage.ground);
        this.aimCamera(this.arena.side);
        this.stage.begin(this.arena, view.night);
        this.arena.paint.drawWet(brush);

        const uprights: Upright[] = party.bumpers.map((spot, index) => {
            const [at, since] = [place(spot, party), brush.time - (this.bumpedAt[index] ?? 0)];
            return { y: at.y, draw: () => drawBumper(brush, at, party.bumperRadius / party.tile, since) };
        });
        for (const { emoji, place: where } of party.props) {
            if (where.type === "carried") continue;
            const at = place(where.at, party);
            if (where.type === "base") drawBase(brush, emoji, at, where.owner, where.count);
            else
                uprights.push({
                    y: at.y,
                    draw: () => drawLoose(brush, emoji, at, where.height / party.tile, party.props.length === 1),
                });
        }
        uprights.push(...places.map((at, seat) => ({ y: at.y, draw: () => this.cast.draw(party, seat, at) })));
        drawInDepth(brush, uprights);

        for (const [seat, at] of places.entries()) this.cast.drawName(party, seat, at, view.language);
        const you = places[party.you];
        if (you && party.target) drawArrow(brush, you, place(party.target, party));
        if (view.content.viewer) this.drawScores(party);
        this.effects.draw(brush);
    }

    private aimCamera(side: number): void {
        const { brush, box } = this;
        const { width, height } = this.stage.canvas;
        const unit = Math.min(box.width / (side + 2 * MARGIN.side), box.height / (side + MARGIN.top + MARGIN.bottom));
        const left = SHAKE - (brush.time - this.shakenAt);
        const shake = left > 0 && left <= SHAKE && !isMotionReduced() ? Math.sin(left * 70) * left * 0.6 : 0;
        const middle = { x: side / 2 + shake, y: (side - MARGIN.top + MARGIN.bottom) / 2 };
        brush.look({ x: middle.x + (width / 2 - box.x) / unit, y: middle.y + (height / 2 - box.y) / unit }, unit);
    }

    /** A replay has no HUD. */
    private drawScores(party: PartyScene): void {
        const { brush } = this;
        brush.sticker(wordsOf(party).emoji[0], 0.7, -1, 1.2, { isUpright: true, outline: "#fff" });
        if (party.phase === "play") brush.label(String(party.left), 2.1, -1, 0.9);
        for (const [seat, { score, points }] of party.players.entries()) {
            brush.oval(SEAT_COLOURS[seat] ?? "", 4.6 + 1.8 * seat, -1, 0.8, 0.6);
            brush.label(String(party.phase === "over" ? points : score), 4.6 + 1.8 * seat, -1, 0.8);
        }
    }

    private animate(event: PartyEvent, party: PartyScene): void {
        const { time } = this.brush;
        if ("call" in event) {
            if (event.call === "go") this.shout(say("goCall"), party, 1.8, 1);
            if (event.call === "count") this.shout(String(party.left), party, 2.6, 1);
            if (event.call === "lastSeconds" && party.left <= 5) this.shout(String(party.left), party, 3.4, 0.5);
            return;
        }
        const { seat, deed } = event.deed;
        const spot = place(event.deed.at, party);
        const isYours = seat === party.you || (deed.type === "barged" && deed.by === party.you);
        this.cast.animate(seat, deed, () => this.places[seat] ?? spot, seat === party.you);
        if (deed.type === "blasted" || (deed.type === "barged" && isYours)) this.shakenAt = time;
        if (deed.type !== "bounced") return;
        for (const [index, { x, y }] of party.bumpers.map((bumper) => place(bumper, party)).entries()) {
            if (Math.hypot(x - spot.x, y - spot.y) < 1.1) this.bumpedAt[index] = time;
        }
    }

    /** Large words in the arena. The count comes under the rule's card. */
    private shout(words: string, party: PartyScene, size: number, opacity: number): void {
        const middle = party.side / party.tile / 2;
        const y = party.phase === "intro" ? middle + 3.6 : middle;
        this.effects.add(0.8, (brush) => brush.faded(opacity, () => brush.label(words, middle, y, size, "#ffe14d")));
    }
}

function place({ x, y }: Spot, { tile }: PartyScene): Place {
    return { x: x / tile, y: y / tile };
}
