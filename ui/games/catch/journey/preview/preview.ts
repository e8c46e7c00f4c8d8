import { chosenLook, type Look } from "../../../../base/art/look.ts";
import type { Land, Reel, Take } from "../../../../base/bridge/types.ts";
import { afterNextFrame, create, onChange, onNewValue } from "../../../../base/dom.ts";
import { Flights } from "../../flights.ts";
import { landPicture } from "../../scenery.ts";
import { Overlay } from "../overlay.ts";
import { momentOf } from "./reel.ts";
import { weatherSigns } from "./weather-signs.ts";
import "./preview.css";

/** An edit's own frame launches so many emoji, and each later one as many again, so that a crowd holds none of them up. */
const LAUNCHES_IN_A_FRAME = 6;

/**
 * Plays a reel round and round on its land, with the flights, the weather and the boss of a real run. Its parent gives
 * it a size, and `loadPalette` its pictures.
 */
export class Preview {
    private readonly ground = create("div", "");
    private readonly field = create("div", "sky");
    private readonly room = create("div", "rehearsal-room", this.field);
    private readonly signs = create("div", "");
    private readonly air = this.field.appendChild(create("div", "sky"));
    private readonly flights = new Flights(this.air, chosenLook);
    private readonly overlay = new Overlay(this.field, chosenLook);
    readonly root = create("div", "rehearsal", this.ground, this.overlay.weather, this.room, this.signs);
    private reel: Reel | undefined;
    private size = { width: 0, height: 0 };
    /** The page time at which the reel's clock read 0. */
    private zero = 0;
    /** The take that each flight is in, by its id. */
    private launched = new Map<number, Take>();
    private timer = 0;

    constructor() {
        this.root.setAttribute("aria-hidden", "true");
        new ResizeObserver(([entry]) => {
            this.size = entry?.contentRect ?? this.size;
            this.fit();
            this.play();
        }).observe(this.room);
    }

    /** A reel that is showing goes on undisturbed, and another begins at once. With none, it rests. */
    show(reel: Reel | undefined): void {
        if (reel || this.reel) this.load(reel, chosenLook().name);
    }

    private readonly load = onNewValue((reel: Reel | undefined, _look: Look["name"]) => {
        this.reel = reel;
        this.clear();
        if (!reel) return;
        this.zero = performance.now() - reel.start;
        this.showLand(reel.land);
        this.showSigns(reel.isWindy, reel.hasNight);
        this.fit();
        this.play();
    });

    private readonly showLand = onChange((land: Land) => {
        this.ground.className = `layer backdrop rehearsal-land land-${land}`;
        this.ground.replaceChildren(landPicture(land));
    });

    private readonly showSigns = onChange((isWindy: boolean, hasNight: boolean) => {
        this.signs.replaceChildren(weatherSigns(isWindy, hasNight));
    });

    private fit(): void {
        if (this.reel) this.place(this.reel.field, this.size.width, this.size.height);
    }

    private readonly place = onNewValue((field: Reel["field"], width: number, height: number) => {
        const scale = Math.min(width / field.width, height / field.height);
        if (scale === 0) return;
        this.field.style.inset = `${(height - field.height * scale) / 2}px ${(width - field.width * scale) / 2}px`;
        this.flights.rescale(scale);
    });

    /** The compositor moves the emoji, so this sleeps until one comes or goes. */
    private readonly play = (): void => {
        clearTimeout(this.timer);
        const [{ reel }, now] = [this, performance.now()];
        const travel = now - this.zero;
        const moment = reel && this.size.height > 0 && momentOf(reel, travel);
        if (!moment) {
            this.clear();
            return;
        }

        const { running, cue, until } = moment;
        const launched = running.filter(({ take, sprite }) => this.launched.get(sprite.id) !== take);
        const waiting = launched.splice(LAUNCHES_IN_A_FRAME);
        const shown = running.filter((one) => !waiting.includes(one));
        this.launched = new Map(shown.map(({ take, sprite }) => [sprite.id, take]));
        // None is `flying`, because none can be caught.
        const traffic = {
            flying: [],
            coming: [...this.launched.keys()],
            launched: launched.map(({ sprite }) => sprite),
        };
        this.flights.update({ ...traffic, travel, tempo: 1 }, { now, pace: 1, wakeAt: null });
        this.overlay.draw({ ...cue, events: [], sky: { field: reel.field, travel } }, 1);
        if (waiting.length > 0) void afterNextFrame().then(this.play);
        else this.timer = setTimeout(this.play, Math.ceil(until - travel));
    };

    private clear(): void {
        clearTimeout(this.timer);
        this.flights.clear();
        // Those that are shrinking away go too.
        this.air.replaceChildren();
        this.launched.clear();
        this.overlay.draw(undefined, 0);
    }
}
