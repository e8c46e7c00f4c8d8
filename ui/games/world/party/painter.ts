import type { Look } from "../../../base/art/look.ts";
import { isOvertaken } from "../../../base/bridge/overtaken.ts";
import type { PartyEvent, PartyScene, View } from "../../../base/bridge/types.ts";
import type { Renderer } from "../../../base/component.ts";
import { create } from "../../../base/dom.ts";
import { Effects } from "../effects.ts";
import { above } from "../geometry.ts";
import type { Box } from "../stage/box.ts";
import type { Brush } from "../stage/brush.ts";
import { drawInDepth, type Upright } from "../stage/depth.ts";
import { Stage } from "../stage/stage.ts";
import { Actor } from "./actor.ts";
import { Arena } from "./arenas/arena.ts";
import { themeOf } from "./arenas/themes.ts";
import { drawRule, drawScores } from "./banner.ts";
import { confetti, showDeed } from "./deeds.ts";
import { inTiles, Pitch } from "./pitch.ts";
import { drawPowerUp } from "./powers.ts";
import { drawBumper, layProp } from "./props.ts";
import { Referee } from "./referee.ts";
import { isTwoSided, type Player } from "./seats.ts";

/** The whole arena on a canvas, for play and for replays alike. */
export class PartyPainter implements Renderer {
    readonly root: HTMLElement;
    /** Told at each painting where the floor is, in the page's pixels. */
    onFloor: ((floor: Box, party: PartyScene) => void) | undefined;
    /** Draws what a match adds, over the floor and under the figures. */
    underfoot: ((brush: Brush, floor: Box, party: PartyScene) => void) | undefined;
    private readonly stage: Stage;
    private readonly brush: Brush;
    private readonly pitch: Pitch;
    private readonly effects = new Effects();
    private readonly cast: Actor[];
    private readonly referee: Referee;
    private readonly bumpedAt: number[] = [];
    private arena: Arena | undefined;
    private view: View | undefined;

    constructor(look: () => Look) {
        const fit = (): void => {
            this.pitch.measure();
            this.paint();
        };
        this.stage = new Stage(look, fit);
        this.brush = this.stage.brush;
        this.pitch = new Pitch(this.stage);
        this.cast = Actor.cast(this.brush);
        this.referee = new Referee(this.effects, this.cast);
        this.root = create("div", "layer arena", this.stage.canvas, this.pitch.root);
        new ResizeObserver(fit).observe(this.pitch.root);
    }

    draw(view: View): void {
        const party = view.scene;
        if (party?.mode !== "world-party") return;
        this.view = view;
        this.brush.time = party.time / party.ticksPerSecond;
        this.effects.advance(this.brush.time);
        this.referee.isTwoSided = isTwoSided(view);
        this.eachActor(party, (actor, { at }) => Object.assign(actor, { at: inTiles(at, party) }));
        for (const event of party.events) this.animate(event, party);
        this.referee.watchLead(party, this.brush.time);
        if (!isOvertaken()) this.paint();
    }

    reset(): void {
        this.effects.advance(Infinity);
    }

    private paint(): void {
        const { view, brush, stage } = this;
        if (view?.scene?.mode !== "world-party" || !this.pitch.hasRoom) return;
        const party = view.scene;
        if (!this.arena?.isFor(party)) this.arena = new Arena(party);
        this.arena.update(party, brush.time, stage.ground);
        const floor = this.pitch.aim(party);
        this.onFloor?.(floor, party);
        stage.begin(this.arena, view.night);
        this.arena.drawFloor(brush, party);
        this.underfoot?.(brush, floor, party);
        if (view.content.viewer) drawScores(brush, party);
        else if (party.phase === "play" && !party.lobby) drawRule(brush, party);

        // While a room waits, its first game is not settled.
        const props = party.lobby ? [] : party.props;
        const uprights = [...props.flatMap((prop) => layProp(brush, prop, party) ?? []), ...this.fixtures(party)];
        this.eachActor(party, (actor, player) => {
            actor.drawOnFloor(party, player);
            uprights.push({ y: actor.at.y, draw: () => actor.draw(party, player) });
        });
        drawInDepth(brush, uprights);
        this.effects.draw(brush);
        this.eachActor(party, (actor, player) => actor.drawMarker(party, player, view.language));
    }

    /** The bumpers, and a power-up. */
    private fixtures(party: PartyScene): Upright[] {
        const [{ brush }, { powerUp }] = [this, party];
        const uprights = party.bumpers.map((spot, index) => {
            const [at, since] = [inTiles(spot, party), brush.time - (this.bumpedAt[index] ?? -9)];
            return { y: at.y, draw: () => drawBumper(brush, at, party.bumperRadius / party.tile, since) };
        });
        if (!powerUp) return uprights;
        const at = inTiles(powerUp.at, party);
        return [...uprights, { y: at.y, draw: () => drawPowerUp(brush, powerUp.power, at) }];
    }

    private eachActor({ players }: PartyScene, use: (actor: Actor, player: Player) => void): void {
        for (const actor of this.cast) {
            const player = players[actor.seat];
            if (player) use(actor, player);
        }
    }

    private animate(event: PartyEvent, party: PartyScene): void {
        const { effects, pitch, brush } = this;
        if ("call" in event) {
            this.referee.call(event.call, party);
            if (event.call === "crumble") pitch.shake();
        } else if ("effect" in event) {
            const at = inTiles(event.effect.at, party);
            if (event.effect.effect === "cheer") confetti(effects, at, 4);
            if (event.effect.effect === "crash") effects.pop("💥", above(at, 0.3), 2.4);
        } else {
            const { seat, deed } = event.deed;
            const [actor, at] = [this.cast[seat], inTiles(event.deed.at, party)];
            if (actor) showDeed(effects, actor, deed, brush.time, themeOf(party.arena));
            // With several people at it, the picture would never be still.
            const isOwn = (one: number): boolean => party.yours.length === 1 && one === party.you;
            if (deed.type === "blasted" || (deed.type === "barged" && (isOwn(seat) || isOwn(deed.by)))) pitch.shake();
            if (deed.type !== "bounced") return;
            for (const [index, { x, y }] of party.bumpers.map((bumper) => inTiles(bumper, party)).entries())
                if (Math.hypot(x - at.x, y - at.y) < 1.4) this.bumpedAt[index] = brush.time;
        }
    }
}
