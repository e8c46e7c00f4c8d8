import { type Look, sprite } from "../../../base/art/look.ts";
import { isMotionReduced, play, shake } from "../../../base/art/motion.ts";
import type { BossView, JourneyEvent, Light } from "../../../base/bridge/types.ts";
import { create, onChange } from "../../../base/dom.ts";
import { say } from "../../../base/text/text.ts";
import { Bursts } from "../bursts.ts";
import { Boss, type Spectacle } from "./bosses/boss.ts";
import "./sky.css";

const STREAKS = 7;
const SERVED_MS = 900;

/** What Journey adds to Catch's sky, in play and in a replay: darkness, gusts, a boss, and bursts of its own. */
export class Overlay {
    private readonly streaks = create("div", "layer gust", ...Array.from({ length: STREAKS }, streak));
    /** It goes behind the field. */
    readonly weather = create("div", "layer weather", create("i", "layer veil"), this.streaks);
    private readonly layer = create("div", "sky");
    private readonly bursts: Bursts;
    /** Those that are behind the flights, so as not to hide a boss's face. */
    private readonly blasts: Bursts;
    private readonly boss: Boss;
    private width = 0;

    constructor(
        private readonly field: HTMLElement,
        private readonly look: () => Look,
    ) {
        this.bursts = new Bursts(field.appendChild(this.layer), look);
        this.blasts = new Bursts(field.insertBefore(create("div", "sky"), field.firstChild), look);
        this.boss = new Boss(field, this.layer, look);
        new ResizeObserver(() => {
            this.width = field.clientWidth;
        }).observe(field);
    }

    /** Call it after the flights have been drawn. */
    draw(scene: Spectacle | undefined, pace: number): void {
        this.showWeather(scene?.light ?? "lit", scene?.gust ?? 0);
        if (scene) {
            const fit = { scale: this.width / scene.sky.field.width, fieldWidth: scene.sky.field.width };
            for (const part of [this.bursts, this.blasts]) Object.assign(part, fit);
            this.boss.scale = fit.scale;
            for (const event of scene.events.slice(-20)) this.react(event, scene.boss);
        }
        this.boss.draw(scene, pace);
    }

    private readonly showWeather = onChange((light: Light, gust: number) => {
        this.weather.dataset.light = this.field.dataset.light = light;
        this.streaks.dataset.way = String(gust);
    });

    private react(event: JourneyEvent, boss: BossView | null): void {
        switch (event.type) {
            case "uncovered":
                this.bursts.pop(event.at, undefined, "#fff");
                break;
            case "bossHit":
                if (!boss) break;
                this.blasts.pop(boss.at, { emoji: "✨", radius: boss.radius * 0.7 }, "#ffcf3f");
                this.bursts.float({ x: event.at.x, y: boss.at.y - boss.radius * 0.7 }, `+${event.points}`, "newest");
                break;
            case "phaseEnded":
                this.blasts.pop(event.at, { emoji: "💥", radius: 900 }, "#ff9d2e");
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
