import { type Look, sprite } from "../../../base/art/look.ts";
import { isMotionReduced, play, shake } from "../../../base/art/motion.ts";
import type { JourneyEvent, JourneyScene, Light } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { say } from "../../../base/text/text.ts";
import { Bursts } from "../bursts.ts";
import "./sky.css";

const STREAKS = 7;
const SERVED_MS = 900;

/** What Journey adds to Catch's sky, in play and in a replay: darkness, gusts, and the bursts of its own events. */
export class Overlay {
    private readonly streaks = create("div", "layer gust", ...Array.from({ length: STREAKS }, streak));
    /** It goes behind the field. */
    readonly weather = create("div", "layer weather", create("i", "layer veil"), this.streaks);
    private readonly layer = create("div", "sky");
    private readonly bursts: Bursts;
    private width = 0;

    constructor(
        private readonly field: HTMLElement,
        private readonly look: () => Look,
    ) {
        this.bursts = new Bursts(field.appendChild(this.layer), look);
        new ResizeObserver(() => {
            this.width = field.clientWidth;
        }).observe(field);
    }

    draw(scene: JourneyScene | undefined): void {
        this.showWeather(scene?.light ?? "lit", scene?.gust ?? 0);
        if (!scene) return;
        Object.assign(this.bursts, { scale: this.width / scene.sky.field.width, fieldWidth: scene.sky.field.width });
        for (const event of scene.events.slice(-20)) this.react(event);
    }

    private readonly showWeather = onChange((light: Light, gust: number) => {
        this.weather.dataset.light = this.field.dataset.light = light;
        this.streaks.dataset.way = String(gust);
    });

    private react(event: JourneyEvent): void {
        switch (event.type) {
            case "uncovered":
                this.bursts.pop(event.at, undefined, "#fff");
                break;
            case "bossHit":
                this.bursts.pop(event.at, undefined, "#ffcf3f");
                this.bursts.float(event.at, `+${event.points}`, "newest");
                this.showBoss();
                break;
            case "phaseEnded":
                this.bursts.pop(event.at, { emoji: "💥", radius: 620 }, "#ff9d2e");
                shake(this.field);
                break;
            case "bossHealed":
                this.bursts.pop(event.at, { emoji: "💨", radius: 250 }, "#9aa3c7");
                break;
            case "hurt":
                this.bursts.pop(event.at, { emoji: "💔", radius: 330 }, "#ff4767");
                break;
            case "dishSpoiled":
                this.bursts.float(event.at, say("spoiled"), "loss");
                break;
            case "spilled":
                this.bursts.float(event.at, `−${event.points}`, "loss");
                break;
            case "dishServed":
                this.serve(event.dish);
                break;
        }
    }

    /** A hit makes it flinch, and in the dark shows where it is. */
    private showBoss(): void {
        const body = this.field.querySelector("[data-guise~=boss]");
        if (this.field.dataset.light === "dark") body?.animate({ opacity: [0.9, 0] }, 450);
        else body?.firstElementChild?.animate({ opacity: [0.45, 1] }, 220);
    }

    private serve(dish: string): void {
        const plate = create("i", "served", sprite(dish, this.look()));
        this.weather.append(plate);
        const pose = (offset: number, opacity: number, transform: string): Keyframe => ({
            offset,
            opacity,
            transform: isMotionReduced() ? "none" : transform,
        });
        const keyframes = [
            pose(0, 0, "scale(0.2)"),
            pose(0.2, 1, "scale(1.15)"),
            pose(0.7, 1, "scale(1)"),
            pose(1, 0, "translateY(-60%) scale(0.6)"),
        ];
        play(plate, keyframes, SERVED_MS).onfinish = () => plate.remove();
    }
}

function streak(_: unknown, index: number): HTMLElement {
    const element = create("i", "");
    element.style.cssText = `top:${14 + index * 12}%;--lag:${(index * 3) % STREAKS}`;
    return element;
}
