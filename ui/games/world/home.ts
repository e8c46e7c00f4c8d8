import { BUNDLED } from "../../base/art/look.ts";
import { create } from "../../base/dom.ts";
import { type Costume, Puppet } from "./puppet.ts";
import { Brush } from "./stage/brush.ts";
import { Surface } from "./stage/surface.ts";

const HERO: Costume = {
    driver: "human",
    face: "cool",
    outfit: ["crown", null, null, "boots"],
    weapon: "bow",
    isAsleep: false,
};
const RIVAL: Costume = { ...HERO, driver: "bot", outfit: ["topHat", "coat", null, null], weapon: "hammer" };

/** Two figures who square up on either side of the mascot. */
export function duellists(): HTMLElement {
    const paint = (): void => {
        const brush = new Brush(surface);
        const { width, height } = surface.canvas;
        surface.pen.clearRect(0, 0, width, height);
        brush.look({ x: 0, y: -0.85 }, Math.min(width / 5.9, height / 3.3));
        brush.oval("#8a5a3c", 0, 0.36, 2.7, 0.44);
        brush.oval("#5fb455", 0, 0.26, 2.88, 0.42);
        brush.oval("#c4ee8a", 0, 0.18, 2.88, 0.4);
        new Puppet(0, 0.6).draw(brush, { x: -2.15, y: 0.25 }, HERO, 208, false);
        new Puppet(1, 0.6).draw(brush, { x: 2.15, y: 0.25 }, RIVAL, 156, false);
    };
    const surface = new Surface(paint, () => BUNDLED);
    return create("div", "duellists", surface.canvas);
}
