import type { Look } from "../../../../base/art/look.ts";
import type { Field, PlayerZone } from "../../../../base/bridge/types.ts";
import type { Renderer } from "../../../../base/component.ts";
import { Court, prepareCourt } from "./court.ts";

const SIDE_BY_SIDE = [0, 0.5].map((x): PlayerZone => ({ x, y: 0, width: 0.5, height: 1, isTurned: false }));
const STACKED = [0.5, 0].map((y): PlayerZone => ({ x: 0, y, width: 1, height: 0.5, isTurned: false }));

export async function loadRenderer(): Promise<(look: Look) => Renderer> {
    await prepareCourt();
    return renderer;
}

/** A replay shows both halves upright, laid out in whichever way draws them larger. */
function renderer(look: Look): Renderer {
    const court = new Court(() => look);
    let [field, room]: Field[] = [];
    const seat = (): void => {
        if (!field || !room) return;
        const [across, down] = [room.width / field.width, room.height / field.height];
        court.seat(Math.min(across / 2, down) > Math.min(across, down / 2) ? SIDE_BY_SIDE : STACKED);
    };
    court.root.classList.add("replayed");
    new ResizeObserver(([entry]) => {
        room = entry?.contentRect;
        requestAnimationFrame(seat);
    }).observe(court.root);
    return {
        root: court.root,
        draw(view) {
            if (view.scene?.mode !== "catch-duel") return;
            field = view.scene.halves[0].rush.sky.field;
            seat();
            court.draw(view.scene, view);
        },
        reset: () => court.reset(),
    };
}
