import type { Point, TablePlayer } from "../bridge/types.ts";
import { create, onChange } from "../dom.ts";
import { pointOf } from "../fit.ts";
import type { Vector } from "../input/pad.ts";
import { Slides } from "../input/slides.ts";
import { type StickView, Thumbs } from "../input/thumbs.ts";
import { PLAYER_COLOURS } from "./colours.ts";
import type { Scheme } from "./hands.ts";
import { PauseButton } from "./pause-button.ts";
import { ownerAt } from "./zones.ts";

export interface PointerListener {
    /** For every finger or click of a player's, whatever it goes on to do. */
    land(player: number, at: number): void;
    press(player: number, at: number): void;
    tap(player: number, point: Point, at: number): void;
    slide(player: number, from: Point, to: Point, at: number): void;
    /** The stick under their thumb may have changed. */
    steer(player: number, at: number, isStream: boolean): void;
}

/** A layer over a match that takes every finger and click. Each belongs to the zone where it landed until it lifts. */
export class Pointers {
    readonly root = create("div", "layer hands");
    private players: TablePlayer[] = [];
    private thumb: Scheme["thumb"] | undefined;
    private readonly owners = new Map<number, number>();
    private readonly pauseButton = new PauseButton();
    private thumbs: Thumbs[] = [];
    private readonly slides: Slides[];

    constructor(private readonly listener: PointerListener) {
        this.slides = PLAYER_COLOURS.map(
            (_, player) => new Slides((from, to, { timeStamp }) => listener.slide(player, from, to, timeStamp)),
        );
        this.root.addEventListener("pointerdown", (event) => this.onDown(event));
        // Or a touch goes on to become a gesture or a click, and a mouse's side button goes back.
        for (const type of ["touchstart", "mouseup"])
            this.root.addEventListener(type, (event) => event.preventDefault());
        addEventListener("pointermove", (event) => this.onMove(event));
        for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, (event) => this.onUp(event));
        addEventListener("resize", () => this.pauseButton.forgetPlace());
        addEventListener("blur", () => this.letGo());
        document.addEventListener("visibilitychange", () => this.letGo());
    }

    update(players: TablePlayer[], scheme: Scheme | undefined): void {
        [this.players, this.thumb] = [players, scheme?.thumb];
        this.takeSticks(scheme?.sticks);
        this.pauseButton.forgetPlace();
    }

    tiltOf(player: number): Vector {
        return this.thumbs[player]?.tilt ?? [0, 0];
    }

    letGo(): void {
        const owners = new Set(this.owners.values());
        this.owners.clear();
        for (const follower of [...this.thumbs, ...this.slides]) follower.letGo();
        for (const player of owners) this.listener.steer(player, performance.now(), false);
    }

    private readonly takeSticks = onChange((sticks: StickView[] | undefined) => {
        for (const thumbs of this.thumbs) thumbs.letGo();
        this.thumbs = sticks?.map((stick, player) => new Thumbs(stick, (at) => this.listener.press(player, at))) ?? [];
    });

    private onDown(event: PointerEvent): void {
        const [{ listener }, { timeStamp: at }, point] = [this, event, pointOf(event)];
        const player = ownerAt(this.players, event.pointerType === "mouse", point);
        if (player === undefined || event.button !== 0) return;
        this.owners.set(event.pointerId, player);
        this.pauseButton.noteFinger(point);
        listener.land(player, at);
        if (this.thumb === "button") {
            listener.press(player, at);
        } else if (this.thumb === "pointer") {
            this.slides[player]?.follow(event);
            listener.tap(player, point, at);
        } else {
            this.thumbs[player]?.land(event);
        }
    }

    private onMove(event: PointerEvent): void {
        const player = this.owners.get(event.pointerId);
        if (player === undefined) return;
        this.pauseButton.noteFinger(pointOf(event));
        this.thumbs[player]?.move(event);
        this.listener.steer(player, event.timeStamp, true);
    }

    private onUp(event: PointerEvent): void {
        const player = this.owners.get(event.pointerId);
        if (player === undefined) return;
        this.owners.delete(event.pointerId);
        this.pauseButton.noteFinger(pointOf(event));
        this.thumbs[player]?.lift(event);
        this.listener.steer(player, event.timeStamp, false);
    }
}
