import type { Blow, RoamScene, WorldEvent } from "../../../base/bridge/types.ts";
import type { Effects } from "../effects.ts";
import { ANIMALS, emojiOf, FACES, WEAPONS } from "../emoji.ts";
import { above, type Place, radians } from "../geometry.ts";
import { Puppet, plainCostume } from "../puppet.ts";
import type { Meadow } from "./meadow.ts";

/** A bot that makes way shakes for this many seconds before it blows up. */
const FUSE = 0.7;

/** What each of Roam's events looks like. */
export class Reactions {
    /** When the player was last hurt, which shakes the camera. */
    shakenAt = -9;

    constructor(
        private readonly meadow: Meadow,
        private readonly puppets: Puppet[],
        private readonly effects: Effects,
        /** Where a figure is, if it is in sight. */
        private readonly placeOf: (seat: number) => Place | null | undefined,
    ) {}

    /** `now` is on the room's clock, in seconds. */
    show({ seat, what, ...event }: WorldEvent, scene: RoamScene, now: number): void {
        const { effects } = this;
        const [puppet, figure] = [this.puppets[seat], scene.figures[seat]];
        if (!puppet || !figure) return;
        const spot = this.meadow.place(event.at);
        const self = (): Place => this.placeOf(seat) ?? spot;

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
            if (reach) effects.swoosh(() => above(self(), this.meadow.waist), radians(figure.aim), reach);
        } else if ("blocked" in what) {
            effects.pop(what.blocked === "pistol" ? "💦" : "✨", above(spot, this.meadow.waist), 0.7);
        } else if ("hurt" in what) {
            puppet.began.flinch = now;
            if (seat === scene.you) this.shakenAt = now;
            this.showBlow(what.hurt, self(), seat === scene.you);
        } else if ("knockedOut" in what) {
            puppet.began.topple = now;
            effects.scatter("⭐", above(self(), 1), 7, 2);
            const winner = this.placeOf(what.knockedOut.blow.by);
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
            effects.puff(above(self(), this.meadow.waist), 0.5);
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
        const doomed = new Puppet(seat, this.meadow.waist);
        this.effects.add(FUSE, (brush, progress) => {
            const x = at.x + Math.sin(progress * 60) * 0.06;
            doomed.draw(brush, { x, y: at.y }, plainCostume("bot", "smile"), 0, false);
            brush.sticker("💣", x, at.y - 2.3, 0.9, { scale: 0.7 + progress / 2 });
        });
        this.effects.pop("💥", above(at, 0.9), 3.4, FUSE - 0.1);
        this.effects.scatter("⚙️", above(at, 0.9), 9, 2.6, FUSE - 0.1);
    }
}
