import type { Look } from "../../base/art/look.ts";
import type { Field, Point, Sky, SkyEvent, View } from "../../base/bridge/types.ts";
import { create } from "../../base/dom.ts";
import { boxOf } from "../../base/fit.ts";
import { formatNumber } from "../../base/text/text.ts";
import { Bursts } from "./bursts.ts";
import { Flights } from "./flights.ts";

const POISON = "#5b2a86";
/** More than any play brings about in one view. A forged replay could have thousands. */
const MOST_BURSTS = 200;
const LONGEST_POINTS = 9999;

/** The emoji in the air and what presses do to them, in the largest box of the engine's shape that fits a room. */
export class Playfield {
    readonly flights: Flights;
    private readonly bursts: Bursts;
    private roomBox = new DOMRect();
    private field: Field = { width: 1, height: 1 };
    private origin = { left: 0, top: 0, scale: 1 };

    /** `onResize` is given the room's width over its height. */
    constructor(
        room: HTMLElement,
        private readonly element: HTMLElement,
        look: () => Look,
        onResize?: (aspect: number) => void,
    ) {
        const layer = (): HTMLElement => element.appendChild(create("div", "sky"));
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

    draw(sky: Sky, { now, pace }: View): void {
        if (sky.field.width !== this.field.width) {
            this.field = sky.field;
            this.fit();
        }
        for (const event of sky.events.slice(-MOST_BURSTS)) this.react(event);
        this.flights.update(sky, now, pace);
    }

    private fit(): void {
        const { field, roomBox } = this;
        const scale = Math.min(roomBox.width / field.width, roomBox.height / field.height);
        const [left, top] = [(roomBox.width - field.width * scale) / 2, roomBox.height - field.height * scale];
        this.origin = { left: roomBox.left + left, top: roomBox.top + top, scale };
        this.element.style.inset = `${top}px ${left}px 0`;
        this.flights.rescale(scale);
        this.bursts.scale = scale;
        this.bursts.fieldWidth = field.width;
    }

    private react(event: SkyEvent): void {
        const flight = "id" in event ? this.flights.get(event.id)?.sprite : undefined;
        if (flight) this.flights.remove(flight.id);
        switch (event.type) {
            case "caught":
                this.bursts.slice(event.at, flight);
                this.bursts.float(event.at, `+${formatNumber(event.points, LONGEST_POINTS)}`, event.worth);
                break;
            case "stung":
                this.bursts.pop(event.at, flight, POISON);
                if (event.lost > 0) this.bursts.float(event.at, `−${formatNumber(event.lost, LONGEST_POINTS)}`, "loss");
                break;
            case "collected":
            case "vaporised":
                this.bursts.pop(event.at, flight, event.type === "vaporised" ? "#ff9d2e" : "#37e0d0");
                break;
            case "missed":
                this.bursts.ripple(event.at);
                break;
        }
    }
}
