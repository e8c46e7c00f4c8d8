import { isMotionReduced } from "../art/motion.ts";
import type { CatchEvent, CatchScene, Field, Pace, View } from "../bridge/types.ts";
import { find, onChange } from "../dom.ts";
import type { UIManager } from "../menus/ui-manager.ts";
import type { Stage, StageContext } from "../stage.ts";
import { formatNumber } from "../text/text.ts";
import { announceLevel } from "./banner.ts";
import { Bursts } from "./bursts.ts";
import { Flights } from "./flights.ts";
import { Hints } from "./hints.ts";
import { tally } from "./tally.ts";
import { Timers } from "./timers.ts";

const POISON = "#5b2a86";
const LONGEST_POINTS = 9999;

export class CatchStage implements Stage {
    /** The room under the HUD. The field is the largest box of the engine's shape that fits in it. */
    private readonly room = find("#room");
    private readonly fieldElement = find("#field");
    private readonly flights = new Flights(find("#flights"));
    private readonly bursts = new Bursts(find("#bursts"));
    private readonly hints = new Hints();
    private readonly timers = new Timers();
    private readonly ui: UIManager;
    private roomBox = this.room.getBoundingClientRect();
    private field: Field = { width: 1, height: 1 };
    private origin = { left: 0, top: 0, scale: 1 };
    private wasOver = false;

    constructor({ send, ui }: StageContext) {
        this.ui = ui;
        const measure = (): void => {
            this.roomBox = this.room.getBoundingClientRect();
            if (this.roomBox.height === 0) return;
            this.fit();
            send({ resize: this.roomBox.width / this.roomBox.height });
        };
        measure();
        new ResizeObserver(measure).observe(this.room);

        find("#catch").addEventListener("pointerdown", (event) => {
            if (event.button !== 0) return;
            const { left, top, scale } = this.origin;
            const tap = { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
            send({ control: { tap } }, event.timeStamp);
        });
    }

    draw(view: View): void {
        const scene = view.scene?.game === "catch" ? view.scene : undefined;
        const isRunning = view.screen === "playing";
        const isOver = view.screen === "over";
        if (scene) this.drawHud(scene, view.now, isRunning);
        if (scene && isOver && !this.wasOver) this.ui.result.setDetails(...tally(scene));
        this.wasOver = isOver;

        if (!scene || isOver) {
            this.flights.clear();
            this.timers.update([], false);
            this.hints.show();
            this.tintSky("normal");
            return;
        }
        if (scene.field.width !== this.field.width) {
            this.field = scene.field;
            this.fit();
        }
        for (const event of scene.events) this.react(event, scene);
        this.flights.update(scene, view.now, isRunning);
        this.timers.update(scene.timers, isRunning);
        this.hints.show(scene.hint?.lesson, this.flights.get(scene.hint?.target ?? -1)?.element);
        this.tintSky(scene.tempo > 1 ? "fast" : scene.tempo < 1 ? "slow" : "normal");
    }

    private readonly tintSky = onChange((pace: Pace) => {
        find("#backdrop").dataset.pace = pace;
    });

    private drawHud(scene: CatchScene, now: number, isRunning: boolean): void {
        this.ui.updateProgressBar(scene.bar.whole, scene.level, scene.lastLevel);
        this.ui.updateLevelEmojis(scene.emoji, scene.nextEmoji);
        this.ui.progressBar.move(scene.bar, now, isRunning);
    }

    private fit(): void {
        const { field, roomBox } = this;
        const scale = Math.min(roomBox.width / field.width, roomBox.height / field.height);
        const [left, top] = [(roomBox.width - field.width * scale) / 2, roomBox.height - field.height * scale];
        this.origin = { left: roomBox.left + left, top: roomBox.top + top, scale };
        this.fieldElement.style.inset = `${top}px ${left}px 0`;
        this.flights.rescale(scale);
        this.bursts.scale = scale;
        this.bursts.fieldWidth = field.width;
    }

    private react(event: CatchEvent, scene: CatchScene): void {
        const flight = "id" in event ? this.flights.get(event.id)?.trajectory : undefined;
        if (flight) this.flights.remove(flight.id);
        switch (event.type) {
            case "caught":
                this.bursts.pop(event.at, flight);
                this.bursts.float(event.at, `+${formatNumber(event.points, LONGEST_POINTS)}`, event.worth);
                this.ui.progressBar.cheer();
                break;
            case "stung":
                this.bursts.pop(event.at, flight, POISON);
                if (event.lost > 0) this.bursts.float(event.at, `−${formatNumber(event.lost, LONGEST_POINTS)}`, "loss");
                this.ui.progressBar.wince();
                this.sting();
                break;
            case "collected":
            case "vaporised":
                this.bursts.pop(event.at, flight, event.type === "vaporised" ? "#ff9d2e" : "#37e0d0");
                break;
            case "missed":
                this.bursts.ripple(event.at);
                break;
            case "levelUp":
                announceLevel(scene);
                break;
        }
    }

    /** Reddens the edges. One glow runs its course before the next, so they can never flash. */
    private sting(): void {
        const glow = find("#sting");
        if (glow.getAnimations().length === 0) glow.animate({ opacity: [isMotionReduced() ? 0.4 : 1, 0] }, 550);
    }
}
