import { create, findAll, show } from "../base/dom.ts";
import { DIRECTIONS, pad } from "../base/input/pad.ts";

/** In shorter sides of the screen a second: as it sets off, and once it has gathered speed. */
const [SLOWEST, FASTEST] = [0.55, 1.5];
const GATHER_MS = 350;

/** A pointer for keys and gamepads. Left on an emoji it rides along, so that aiming and pressing need no hurry. */
export class Reticle {
    private readonly element = create("i", "reticle");
    private at = { x: innerWidth / 2, y: innerHeight * 0.6 };
    private isPlaying = false;
    private movingFor = 0;
    private lastFrame: number | undefined;

    constructor(
        private readonly room: HTMLElement,
        onTap: (x: number, y: number, at: number) => void,
    ) {
        this.element.hidden = true;
        room.after(this.element);
        pad.onPress(({ command, at, key }) => {
            if (!this.isPlaying || key?.repeat || !(command in DIRECTIONS || command === "action")) return;
            if (command === "action" && !this.element.hidden) onTap(this.at.x, this.at.y, at);
            this.element.hidden = false;
            this.run();
        });
    }

    update(isPlaying: boolean): void {
        this.isPlaying = isPlaying;
        if (!isPlaying || !pad.isInUse) show(this.element, false);
    }

    /** Catch has no frame loop of its own. This one runs only while the reticle is in use. */
    private run(): void {
        if (this.lastFrame !== undefined) return;
        this.lastFrame = performance.now();
        const frame = (now: number): void => {
            this.move(Math.min(50, Math.max(0, now - (this.lastFrame ?? now))));
            this.lastFrame = this.element.hidden ? undefined : now;
            if (!this.element.hidden) requestAnimationFrame(frame);
        };
        frame(this.lastFrame);
    }

    private move(ms: number): void {
        const [dx, dy] = pad.direction();
        const box = this.room.getBoundingClientRect();
        const tilt = Math.hypot(dx, dy);
        this.movingFor = tilt > 0 ? Math.min(GATHER_MS, this.movingFor + ms) : 0;
        const speed = SLOWEST + ((FASTEST - SLOWEST) * this.movingFor) / GATHER_MS;
        const step = (speed * Math.min(box.width, box.height) * ms) / 1000 / Math.max(1, tilt);
        const mount = tilt > 0 ? undefined : this.mount();
        const { x, y } = mount ?? { x: this.at.x + dx * step, y: this.at.y + dy * step };
        this.at = { x: Math.max(box.left, Math.min(box.right, x)), y: Math.max(box.top, Math.min(box.bottom, y)) };
        this.element.style.transform = `translate(${this.at.x}px,${this.at.y}px)`;
        this.element.classList.toggle("riding", mount !== undefined);
    }

    /** The centre of the nearest wanted emoji that it touches. */
    private mount(): { x: number; y: number } | undefined {
        const centres = findAll("[data-kind=good], [data-kind=bonus]", this.room).map((flight) => {
            const { x, y, width, height } = flight.getBoundingClientRect();
            const centre = { x: x + width / 2, y: y + height / 2 };
            return { ...centre, gap: Math.hypot(centre.x - this.at.x, centre.y - this.at.y) / width };
        });
        return centres.filter(({ gap }) => gap < 0.75).sort((a, b) => a.gap - b.gap)[0];
    }
}
