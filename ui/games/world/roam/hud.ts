import { bump, shake } from "../../../base/art/motion.ts";
import { picture, setPicture } from "../../../base/art/pictures.ts";
import type { Language, RoamScene, Step, Weapon, WorldEvent } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { pad, type Remappable } from "../../../base/input/pad.ts";
import { type Phrase, phrase, say, setPhrase } from "../../../base/text/text.ts";
import { type Counters, counter } from "../../../base/widgets/counters.ts";
import { spoken } from "../../../base/widgets/widgets.ts";
import { type Device, deviceInUse } from "../device.ts";
import { WEAPONS } from "../emoji.ts";
import { nameOf } from "../names.ts";
import { Scoreboard } from "./scoreboard.ts";

const FEED_LINES = 2;
const FEED_MS = 4500;

/** Each lesson's picture, its words for keys, for touch and for a gamepad, and the commands that the words name. */
const LESSONS: Record<Step, [string, Record<Device, Phrase> | Phrase, Remappable[]?]> = {
    walk: ["👟", { keys: "walkByKeys", touch: "walkByTouch", gamepad: "walkByStick" }, ["up", "left", "down", "right"]],
    eat: ["🍎", "eat"],
    arm: ["🔨", "arm"],
    hunt: ["🐇", { keys: "huntByKeys", touch: "huntByTouch", gamepad: "huntByStick" }, ["action"]],
    fight: ["🤖", "fight"],
    express: ["🖌️", { keys: "expressByKeys", touch: "expressByTouch", gamepad: "expressByKeys" }, ["face", "brush"]],
};

/** All of World that is words and numbers. */
export class Hud {
    private readonly scoreboard = new Scoreboard();
    private readonly hearts = counter("hearts");
    private readonly weapon = picture("🤜");
    private readonly ammo = create("b", "");
    private readonly kit = create(
        "p",
        "pill kit",
        create("span", "health", picture("❤️"), phrase("hearts", "unseen"), this.hearts),
        this.weapon,
        this.ammo,
    );
    private readonly feed = create("div", "feed");
    private readonly lesson = { picture: picture("👟"), words: create("span", "") };
    private readonly advice = spoken(create("p", "pill advice", this.lesson.picture, this.lesson.words));
    private readonly culprit = create("p", "culprit");
    private readonly count = create("b", "");
    private readonly fallen = spoken(
        create(
            "div",
            "card fallen",
            phrase("knockedOut"),
            this.culprit,
            create("p", "", phrase("backIn"), " ", this.count),
        ),
    );
    private readonly sting = create("i", "layer sting");
    readonly root = create("div", "layer roam-hud", this.sting, this.kit, this.feed, this.advice, this.fallen);

    constructor(private readonly counters: Counters) {}

    update(scene: RoamScene, language: Language): void {
        const you = scene.figures[scene.you];
        if (!you) return;
        if (scene.land) this.feed.replaceChildren();
        if (!this.scoreboard.root.isConnected) this.feed.after(this.scoreboard.root);
        const change = this.counters.set("hearts", you.status.hearts);
        if (change > 0) bump(this.kit, 1.12);
        if (change < 0) shake(this.kit);
        for (const event of scene.events) this.report(event, scene, language);
        this.scoreboard.update(scene, language);
        this.showWeapon(you.status.weapon, you.status.ammo);
        this.showAdvice(you.backIn === null ? scene.advice?.step : undefined, deviceInUse(), pad.keys, language);
        this.showCount(you.backIn);
    }

    /** The page has one scoreboard at a time, and another mode has its own. */
    clear(): void {
        this.scoreboard.root.remove();
    }

    private readonly showWeapon = onChange((weapon: Weapon, ammo: number) => {
        setPicture(this.weapon, WEAPONS[weapon]);
        this.weapon.alt = say(weapon);
        this.ammo.textContent = weapon === "fists" ? "" : `×${ammo}`;
    });

    private readonly showAdvice = onChange(
        (step: Step | undefined, device: Device, _keys: object, _language: Language) => {
            this.advice.hidden = !step;
            if (!step) return;
            const [emoji, words, commands = []] = LESSONS[step];
            this.advice.dataset.step = step;
            setPicture(this.lesson.picture, emoji);
            setPhrase(
                this.lesson.words,
                typeof words === "string" ? words : words[device],
                ...commands.map(controlName),
            );
            bump(this.advice, 1.04);
        },
    );

    private readonly showCount = onChange((backIn: number | null) => {
        this.fallen.hidden = backIn === null;
        this.count.textContent = String(backIn ?? "");
    });

    private report({ seat, what }: WorldEvent, scene: RoamScene, language: Language): void {
        const who = (one: number): string =>
            one === scene.you ? say("you") : nameOf(scene.figures[one]?.status.name ?? 0, language);
        const weapon = (one: Weapon): Node => Object.assign(picture(WEAPONS[one]), { alt: say(one) });
        if (typeof what === "string") return;
        if ("hurt" in what && seat === scene.you) {
            const { by, hearts } = what.hurt;
            // A run of blows from one attacker is one line, which keeps count.
            const [cause, last] = [`${by} ${what.hurt.weapon}`, this.feed.lastElementChild as HTMLElement | null];
            const lost = hearts + (last?.dataset.cause === cause ? Number(last.dataset.lost) : 0);
            if (lost > hearts) last?.remove();
            const line = this.tell("bad", who(by), weapon(what.hurt.weapon), `−${lost}`, picture("💔"));
            Object.assign(line.dataset, { cause, lost });
            if (this.sting.getAnimations().length === 0) this.sting.animate({ opacity: [0.9, 0] }, 400);
        } else if ("knockedOut" in what) {
            const { blow } = what.knockedOut;
            this.tell(blow.by === scene.you ? "good" : "", who(blow.by), weapon(blow.weapon), who(seat));
            if (seat === scene.you) this.culprit.replaceChildren(weapon(blow.weapon), who(blow.by));
        } else if ("left" in what && what.left.driver === "bot") {
            this.tell("", picture("💥"), nameOf(what.left.name, language));
        }
    }

    private tell(tone: string, ...parts: (Node | string)[]): HTMLElement {
        const line = this.feed.appendChild(create("p", tone, ...parts));
        line.animate({ opacity: [1, 1, 1, 1, 1, 0] }, FEED_MS).onfinish = () => line.remove();
        if (this.feed.childElementCount > FEED_LINES) this.feed.firstElementChild?.remove();
        return line;
    }
}
