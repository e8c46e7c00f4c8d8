import type { Look } from "../../../../base/art/look.ts";
import { flourish, isMotionReduced, play } from "../../../../base/art/motion.ts";
import type { BossView, JourneyEvent, JourneyScene, Sky } from "../../../../base/bridge/types.ts";
import { create, onChange } from "../../../../base/dom.ts";
import { bearingOf, type Reaction } from "./bearing.ts";
import { characterOf, loadCharacter } from "./cast.ts";
import { ENTRANCE_MS, entrance, FALL_MS, FLINCHES, fall, hatsOff } from "./moves.ts";
import { Cel, Puppet } from "./puppet.ts";
import "./boss.css";

const REACTION_MS = 420;
const REACTIONS: Partial<Record<JourneyEvent["type"], Reaction>> = {
    bossHealed: "healed",
    blocked: "blocked",
    hurt: "stung",
};

/** As much of a scene as a boss and the weather need. */
export interface Spectacle extends Pick<JourneyScene, "boss" | "light" | "gust" | "events"> {
    sky: Pick<Sky, "field" | "travel">;
}

/** Plays a stage's boss. Its puppet rides in the boss's own flight, so it is drawn just where a press finds it. */
export class Boss {
    /** In CSS pixels per field unit. */
    scale = 1;
    private readonly puppet = new Puppet();
    private readonly fallen = create("div", "boss-fall");
    private boss: BossView | undefined;
    private isDark = false;
    private reaction: Reaction | undefined;
    private timer = 0;
    private arrival: Animation | undefined;

    /** It falls in `layer`, because its flight ends with the stage. */
    constructor(
        private readonly field: HTMLElement,
        private readonly layer: HTMLElement,
        private readonly look: () => Look,
    ) {}

    /** Call it after the flights have been drawn. `pace` is 0 while the game stands still. */
    draw(scene: Spectacle | undefined, pace: number): void {
        const [boss, before] = [scene?.boss ?? undefined, this.boss];
        if (!boss && !before) return;
        [this.boss, this.isDark] = [boss, scene?.light === "dark"];
        this.fetch(boss?.emoji);
        if (boss && before && boss.health < before.health) this.react("hit");
        for (const { type } of scene?.events ?? []) this.react(REACTIONS[type]);
        this.paint();
        this.enter(scene?.sky.travel ?? 0, pace);
        this.puppet.root.classList.toggle("boss-still", pace === 0);

        if (boss?.mood !== "beaten") this.fallen.remove();
        else if (scene && before?.mood !== "beaten") this.bringDown(boss, scene);
        this.mount();
    }

    private readonly fetch = onChange((emoji: string | undefined) => {
        if (emoji) void loadCharacter(emoji).then(() => this.paint());
    });

    private paint(): void {
        const { boss } = this;
        const character = boss && characterOf(boss.emoji);
        this.dressParts(this.look().name === "ascii" ? "" : (character?.name ?? ""));
        if (boss) this.puppet.show(character ?? boss.emoji, bearingOf(boss, this.reaction), this.isDark, this.look());
    }

    private readonly dressParts = onChange((name: string) => {
        this.field.dataset.boss = name;
    });

    private react(reaction: Reaction | undefined): void {
        if (!reaction) return;
        this.reaction = reaction;
        flourish(this.puppet.body, FLINCHES[reaction], 300);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => {
            this.reaction = undefined;
            this.paint();
        }, REACTION_MS);
    }

    /** A flight gets a new element for each new way. Until the boss is worn, a hand points at what would hurt it. */
    private mount(): void {
        const { boss, field, puppet } = this;
        const carry = (rider: Element, selector: string | false): void => {
            const flight = selector && field.querySelector(`.flight${selector}`);
            if (!flight) rider.remove();
            else if (rider.parentNode !== flight) flight.append(rider);
        };
        const isUp = boss !== undefined && boss.mood !== "beaten";
        carry(puppet.root, isUp && "[data-guise~=boss]");
        carry(puppet.pointer, isUp && boss.wear === 0 && ".newest[data-kind]");
    }

    /** The entrance goes by the engine's clock, so it follows a pause, a restart and a seek. */
    private enter(travel: number, pace: number): void {
        if (this.boss?.mood !== "entering") {
            this.arrival?.cancel();
            this.arrival = undefined;
            return;
        }
        const keyframes = (): Keyframe[] => entrance(this.boss && characterOf(this.boss.emoji)?.entrance);
        this.arrival ??= this.puppet.root.animate(keyframes(), { duration: ENTRANCE_MS, fill: "both" });
        Object.assign(this.arrival, { playbackRate: pace, currentTime: travel });
    }

    private bringDown(boss: BossView, { sky: { field } }: Spectacle): void {
        const { at, radius } = boss;
        const [puppet, hat, character] = [new Puppet(), new Cel("boss-hat"), characterOf(boss.emoji)];
        const [side, drop] = [at.x < field.width / 2 ? 1 : -1, (field.height - at.y) / radius + 2.5];
        puppet.show(character ?? boss.emoji, bearingOf(boss), false, this.look());
        const [left, top, size] = [at.x, at.y, radius].map((units) => units * this.scale);
        this.fallen.style.cssText = `left:${left}px;top:${top}px;--radius:${size}`;
        this.fallen.replaceChildren(puppet.root);
        this.layer.prepend(this.fallen);
        play(puppet.root, fall(side, drop), FALL_MS).onfinish = () => puppet.root.remove();
        if (!character || isMotionReduced() || this.look().name === "ascii") return;
        hat.show(character.hat);
        play(this.fallen.appendChild(hat.root), hatsOff(side, drop), FALL_MS).onfinish = () => hat.root.remove();
    }
}
