import { isMotionReduced } from "../../../base/art/motion.ts";
import type { Face, Language, PartyScene, Prop } from "../../../base/bridge/types.ts";
import { say } from "../../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../../base/together/colours.ts";
import { above, type Place } from "../geometry.ts";
import { type Costume, Puppet, plainCostume } from "../puppet.ts";
import { boxAt } from "../stage/box.ts";
import type { Brush } from "../stage/brush.ts";
import { wornOutfit } from "../worn.ts";
import { drawArrow, drawPennant, drawPin, drawRing, drawSpotlight } from "./markers.ts";
import { inTiles, MARGIN } from "./pitch.ts";
import { drawPower } from "./powers.ts";
import { drawCarried } from "./props.ts";
import { colourOf, leadersOf, type Player, playerName } from "./seats.ts";

export const WAIST = 0.6;
/** In tiles. A figure is a little smaller than in Roam, so that it hides less of those behind it. */
export const [HEIGHT, SIZE, RADIUS] = [1.75, 0.88, 0.4];
/** A giant grows in steps of this much, because each size has pictures of its own. */
const GROWTH = 0.3;
/** A marker stays loud for this many seconds after a round has begun, and after a fall. */
const LOUD = 1.5;
/** For this share of a fall, the figure runs on in the air. */
const DISBELIEF = 0.35;

export function costumeOf({ driver, figure }: Player, face: Face): Costume {
    return { ...plainCostume(driver, face), ...(figure && { head: figure }) };
}

/** One seat's figure, with what it carries and what marks it out. */
export class Actor {
    readonly puppet: Puppet;
    at: Place = { x: 0, y: 0 };
    private loudAt = -9;

    constructor(
        private readonly brush: Brush,
        readonly seat: number,
    ) {
        this.puppet = new Puppet(seat, WAIST);
    }

    static cast(brush: Brush): Actor[] {
        return PLAYER_COLOURS.map((_, seat) => new Actor(brush, seat));
    }

    /** Under every figure. */
    drawOnFloor(party: PartyScene, player: Player): void {
        const { brush, seat, at } = this;
        const isYours = party.yours.includes(seat);
        if (party.phase === "intro" || player.presence === "returning") this.loudAt = brush.time;
        if (player.presence === "falling") return;
        if (isYours && this.isLoud) drawSpotlight(brush, at, seat);
        drawRing(brush, at, seat, player, isYours);
        if (player.target && !player.isDizzy) drawArrow(brush, at, inTiles(player.target, party), seat);
    }

    draw(party: PartyScene, player: Player): void {
        const { brush, at } = this;
        const guise = this.props(party, "guise")[0]?.emoji;
        if (player.presence === "falling") this.drawFall(party, player);
        else if (player.presence === "returning") this.drawReturn(party, player);
        else if (!guise) this.drawStanding(party, player);
        else {
            const [y, wash] = [at.y - 0.9 + 0.08 * Math.sin(brush.time * 4), `${colourOf(this.seat)}60`];
            brush.faded(0.75, () => brush.sticker(guise, at.x, y, 1.4, { isUpright: true, wash }));
        }
    }

    /** Over every figure. The people at this device have pins, others are named between rounds, and bots never are. */
    drawMarker(party: PartyScene, player: Player, language: Language): void {
        const { brush, seat, at } = this;
        if (party.yours.includes(seat)) {
            const isBelowCard =
                party.phase === "intro" && !party.lobby && party.rows >= party.columns && at.y > party.rows / 2;
            const isHeadFree =
                !isBelowCard && player.presence !== "returning" && this.props(party, "carried").length === 0;
            const height = player.isDizzy ? 1.3 : (HEIGHT * sizeOf(player, party)) / SIZE;
            drawPin(
                brush,
                at,
                isHeadFree ? height : null,
                seat,
                player.figure ? String(seat + 1) : say("you"),
                this.isLoud,
            );
        } else if (player.driver !== "bot" && (party.phase === "intro" || party.lobby)) {
            const x = Math.min(party.columns - 2, Math.max(2, at.x));
            brush.label(playerName(party, seat, language), x, at.y + 0.6, 0.42);
        }
    }

    private get isLoud(): boolean {
        return Math.abs(this.brush.time - this.loudAt) < LOUD;
    }

    private props({ props }: PartyScene, type: "carried" | "guise"): Prop[] {
        return props.filter(({ place }) => place.type === type && place.by === this.seat);
    }

    private drawStanding(party: PartyScene, player: Player): void {
        const { brush } = this;
        const carried = this.props(party, "carried");
        const isDown = player.isDizzy && !player.isFrozen && party.phase === "play";
        const hasWon = party.phase === "tally" && leadersOf(party).includes(this.seat);
        const isScared = player.isFrozen || carried.some(({ urgency }) => urgency > 0);
        const face = hasWon ? "laugh" : isScared ? "scared" : carried.length > 0 || player.power ? "cool" : "smile";
        const at = above(this.at, hasWon && !isMotionReduced() ? 0.5 * Math.abs(Math.sin(brush.time * 7)) : 0);
        if (player.team) drawPennant(brush, at, player.team);
        this.drawBody(party, player, at, face, isDown);
        drawPower(brush, at, player);
        if (isDown) brush.emoji("💫", at.x, at.y - 1, 0.7, { angle: brush.time * 5 });
        const head = above(at, isDown ? 0.9 : (HEIGHT * sizeOf(player, party)) / SIZE);
        for (const [level, prop] of carried.entries()) drawCarried(brush, prop, head, level);
    }

    /** It treads air, and then drops out of sight. */
    private drawFall(party: PartyScene, player: Player): void {
        const { brush, at } = this;
        const drop = Math.max(0, (player.progress / 100 - DISBELIEF) / (1 - DISBELIEF));
        const tread = isMotionReduced() ? 0 : 0.1 * Math.sin(brush.time * 45);
        brush.clipped(brush.pixelsOf(boxAt(at.x - 2, at.y - 4, 4, 4.2)), () =>
            this.drawBody(party, player, { x: at.x + tread, y: at.y - 0.25 + 2.6 * drop ** 2 }, "scared", false),
        );
        if (drop < 0.4) brush.label("!?", at.x + 0.8, at.y - 1.8, 0.8, "#ffe14d");
    }

    /** It comes down on a balloon. */
    private drawReturn(party: PartyScene, player: Player): void {
        const { brush } = this;
        const left = 1 - player.progress / 100;
        // From no higher than the HUD.
        const height = Math.min(2.6, this.at.y + MARGIN.top - HEIGHT);
        const at = { x: this.at.x + 0.4 * left * Math.sin(left * 7), y: this.at.y - height * left };
        brush.sticker("🎈", at.x + 0.35, at.y - 2.3, 1.6, { isUpright: true });
        this.drawBody(party, player, at, "cheeky", false);
    }

    private drawBody(party: PartyScene, player: Player, { x, y }: Place, face: Face, isDown: boolean): void {
        const { brush } = this;
        const [{ unit }, size, outfit] = [brush, sizeOf(player, party), wornOutfit(this.seat, party)];
        // A puppet is drawn in tiles, so for the moment those are made its size.
        brush.unit = unit * size;
        this.puppet.draw(brush, { x: x / size, y: y / size }, costumeOf(player, face), player.aim, isDown, outfit);
        brush.unit = unit;
    }
}

function sizeOf({ radius }: Player, { tile }: PartyScene): number {
    return SIZE * (1 + GROWTH * Math.round((radius / tile / RADIUS - 1) / GROWTH));
}
