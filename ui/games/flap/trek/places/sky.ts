import { bitmap } from "../../../../base/art/canvas.ts";
import type { Frame } from "../../frame.ts";
import type { Picture } from "../../stage/cutout.ts";
import type { Pen } from "../../stage/easel.ts";
import { circle, fill } from "../../strips.ts";
import type { Place } from "./place.ts";
import { each, noise } from "./shapes.ts";

/** All that does not scroll, from the top of the stage to the ground. */
export function skyOf(place: Place, frame: Frame, isNight: boolean): Picture {
    const paint = (pen: Pen): void => paintSky(pen, place, frame, isNight);
    return { box: [0, 0, frame.width, frame.ground], isOpaque: true, paint };
}

function paintSky(pen: Pen, { sky, overhead }: Place, frame: Frame, isNight: boolean): void {
    // One column, stretched, because a gradient is slow to paint without a graphics card.
    const column = bitmap(1, frame.ground, (pen) => {
        const gradient = pen.createLinearGradient(0, 0, 0, frame.ground - 0.15 * frame.unit);
        for (const [at, colour] of sky[isNight ? "night" : "day"].entries()) gradient.addColorStop(at / 2, colour);
        pen.fillStyle = gradient;
        pen.fillRect(0, 0, 1, frame.ground);
    });
    pen.imageSmoothingEnabled = false;
    pen.drawImage(column, 0, 0, pen.canvas.width, pen.canvas.height);
    if (overhead === "nothing") return;
    if (isNight || overhead === "space") paintStars(pen, frame);

    pen.translate(frame.left + 0.56 * frame.unit, frame.top + 0.33 * frame.unit);
    pen.scale(frame.unit / 1000, frame.unit / 1000);
    for (const radius of [78, 110, 160])
        fill(pen, isNight || overhead ? "#cfd8ff10" : "#fff8d028", circle(0, 0, radius));
    if (overhead === "space") paintEarth(pen);
    else fill(pen, isNight ? "#e4e0fa" : "#fffbe0", circle(0, 0, 54));
    if (isNight && !overhead) fill(pen, "#c4bee8", each(circle, [-18, -14, 11], [16, 20, 14], [22, -22, 6]));
}

function paintStars(pen: Pen, { width, ground, unit }: Frame): void {
    for (let at = 0; at < (110 * width * ground) / unit ** 2; at++) {
        const radius = unit * (0.0012 + 0.002 * noise(at, 3) ** 2);
        fill(pen, at % 3 ? "#ffffff80" : "#ffffffd0", circle(width * noise(at, 1), ground * noise(at, 2), radius));
    }
}

function paintEarth(pen: Pen): void {
    pen.clip(new Path2D(circle(0, 0, 62)));
    fill(pen, "#3f9cf0", circle(0, 0, 62));
    fill(
        pen,
        "#6fd68a",
        "M-60-30q30-34 50-14t-14 30 6 34-14 30q-10-30-28-40zM14-40q30-14 50 10v40q-16 30-30 6t-14-24-6-32z",
    );
    fill(pen, "#16145255", "M70-70v140H-70V40Q40 70 30-70z");
}
