/** Where the world lies on the stage, in device pixels. */
export interface Frame {
    /** The stage's size. */
    width: number;
    height: number;
    /** The world's height. */
    unit: number;
    left: number;
    top: number;
    ground: number;
}

/** The scenery behind the home screen, where there is no run to ask. */
export const AT_HOME = { width: 0.72, ground: 0.9, distance: 0 };

/** The world keeps its proportions. A taller screen gets more sky and soil, and a wider one more scenery. */
export function frameFor(stage: { width: number; height: number }, world: { width: number; ground: number }): Frame {
    const { width, height } = stage;
    const unit = Math.min(height, width / world.width);
    const top = 0.75 * (height - unit);
    return {
        width,
        height,
        unit,
        left: (width - unit * world.width) / 2,
        top,
        ground: Math.round(top + unit * world.ground),
    };
}
