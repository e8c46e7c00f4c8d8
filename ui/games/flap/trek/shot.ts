import type { TrekCourse } from "../../../base/bridge/types.ts";
import type { Frame } from "../frame.ts";
import type { Stage } from "../stage/stage.ts";

/** One frame of a course: all that its parts are drawn from. */
export interface Shot {
    stage: Stage;
    frame: Frame;
    world: { width: number; distance: number };
    course: TrekCourse;
}

export const INK = "#33295c";

/** A point of the world, on the stage. */
export function pointAt(frame: Frame, x: number, y: number): [number, number] {
    return [frame.left + x * frame.unit, frame.top + y * frame.unit];
}
