import type { Look } from "../../base/art/look.ts";
import { timeFrame } from "../../base/art/shedding.ts";
import type { Field, Point, Sky, SkyEvent, Sprite, View } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { boxOf } from "../../base/fit.ts";
import { formatNumber } from "../../base/text/text.ts";
import { Bursts } from "./bursts.ts";
import { Effects } from "./effects.ts";
import { Flights } from "./flights.ts";
import { Meals } from "./meals.ts";
import { Pip } from "./pip.ts";

const POISON = "#5b2a86";
/** More than any play brings about in one view. A forged replay could have thousands. */
const MOST_BURSTS = 200;
const LONGEST_POINTS = 9999;
/** With more than this in the air, a catch leaves less behind, which is both clearer and cheaper. */
const CROWD = 24;
const FULLEST_COMBO = 28;

/** The emoji in the air, Pip who eats them and what presses do, in the largest box of the engine's shape that fits a room. */
export class Playfield {
    readonly flights: Flights;
    readonly pip: Pip;
    /** The layer behind the flights, where nothing can hide one. */
    readonly behind: Effects;
    readonly meals: Meals;
    private readonly bursts: Bursts;
    private roomBox = new DOMRect();
    private field: Field = { width: 1, height: 1 };
    private fullness = 0;
    private origin = { left: 0, top: 0, scale: 1 };

    /** `onResize` is given the room's width over its height. */
    constructor(
        room: HTMLElement,
        private readonly element: HTMLElement,
        look: () => Look,
        onResize?: (aspect: number) => void,
    ) {
        const layer = (): HTMLElement => element.appendChild(create("div", "sky"));
        this.pip = new Pip(look);
        this.behind = new Effects(element.appendChild(create("div", "sky", this.pip.root)));
        this.meals = new Meals(this.behind, look);
        this.flights = new Flights(layer(), look);
        this.bursts = new Bursts(layer(), look);
        const measure = (): void => {
            this.roomBox = boxOf(room);
            if (this.roomBox.height === 0) return;
            this.fit();
            onResize?.(this.roomBox.width / this.roomBox.height);
        };
        measure();
        new ResizeObserver(measure).observe(room);
    }

    /** In CSS pixels per field unit. */
    get scale(): number {
        return this.origin.scale;
    }

    /** From the page's pixels to the field's units. */
    pointAt({ x, y }: Point): Point {
        const { left, top, scale } = this.origin;
        return { x: (x - left) / scale, y: (y - top) / scale };
    }

    draw(sky: Sky, view: View): void {
        if (sky.field.width !== this.field.width) {
            this.field = sky.field;
            this.fit();
        }
        // Pip swells only in a frame that is drawn anyway.
        if (sky.events.length + sky.launched.length > 0) this.fullness = fullnessIn(view.scene);
        this.pip.stand(sky.field, this.fullness);
        for (const event of sky.events.slice(-MOST_BURSTS)) this.react(event, sky.flying.length > CROWD);
        this.flights.update(sky, view);
        if (sky.events.length > 0) timeFrame();
    }

    clear(): void {
        this.flights.clear();
        this.pip.leave();
        this.fullness = 0;
    }

    private fit(): void {
        const { field, roomBox } = this;
        const scale = Math.min(roomBox.width / field.width, roomBox.height / field.height);
        const [left, top] = [(roomBox.width - field.width * scale) / 2, roomBox.height - field.height * scale];
        this.origin = { left: roomBox.left + left, top: roomBox.top + top, scale };
        this.element.style.inset = `${top}px ${left}px 0`;
        this.flights.rescale(scale);
        this.pip.rescale(scale);
        this.bursts.scale = this.meals.scale = scale;
        this.bursts.fieldWidth = field.width;
    }

    private react(event: SkyEvent, isCrowded: boolean): void {
        const flight = "id" in event ? this.flights.get(event.id)?.sprite : undefined;
        if (flight) this.flights.remove(flight.id);
        switch (event.type) {
            case "caught":
                if (flight) this.feed(flight, event.at, isCrowded);
                this.bursts.flash(event.at, flight, isCrowded);
                this.bursts.float(event.at, `+${formatNumber(event.points, LONGEST_POINTS)}`, event.worth);
                break;
            case "stung":
                this.pip.react("ouch");
                this.bursts.pop(event.at, flight, POISON);
                if (event.lost > 0) this.bursts.float(event.at, `−${formatNumber(event.lost, LONGEST_POINTS)}`, "loss");
                break;
            case "collected":
                this.pip.react("amazed");
                this.bursts.pop(event.at, flight, "#37e0d0");
                break;
            case "vaporised":
                this.bursts.pop(event.at, flight, "#ff9d2e");
                break;
            case "missed":
                this.bursts.ripple(event.at);
                break;
        }
    }

    /** A friend is not eaten: it lands beside Pip, who cheers. */
    private feed(flight: Sprite, at: Point, isCrowded: boolean): void {
        if (flight.guise === "friend" || flight.guise === "leaving") {
            this.meals.toss(flight.emoji, flight.radius, at, { x: this.pip.mouth.x - 800, y: this.pip.mouth.y });
            this.pip.react("joy");
            return;
        }
        this.meals.remember(flight);
        if (!this.flights.arePacked) this.meals.mark(flight, at, isCrowded);
        this.meals.toss(flight.emoji, flight.radius, at, this.pip.mouth);
        this.pip.eat(at.x / this.pip.mouth.x - 1);
    }
}

/** From 0. Classic has no combo, so there Pip is as full as the bar. */
function fullnessIn(scene: View["scene"]): number {
    if (scene && "combo" in scene) return scene.combo / FULLEST_COMBO;
    return scene && "bar" in scene ? scene.bar.value / 100 : 0;
}
