import type { TrekCourse } from "../../../base/bridge/types.ts";
import { drawGusts, drawPickups, drawPipes } from "./course.ts";
import { drawDarkness } from "./darkness.ts";
import { Landscape } from "./landscape.ts";
import type { Place } from "./places/place.ts";
import { PLACES } from "./places/places.ts";
import type { Shot } from "./shot.ts";
import { kindsOf } from "./twists.ts";
import { drawWeather } from "./weather.ts";

/** All that lies behind the birds. `drawGates` marks where stretches begin, and the dark is lit at the height `lit`. */
export function drawScenery(shot: Shot, isNight: boolean, lit: number, drawGates: (shot: Shot) => void): void {
    const { stage, frame, world, course } = shot;
    const landscapes = placesIn(course).map(
        ([place, opacity]) => new Landscape(stage, frame, world.distance, isNight, place, opacity),
    );
    for (const landscape of landscapes) landscape.drawBehind();
    for (const draw of [drawGusts, drawGates, drawPipes]) draw(shot);
    for (const landscape of landscapes) landscape.drawGround();
    drawDarkness(shot, lit);
    for (const draw of [drawWeather, drawPickups]) draw(shot);
}

/** The stretch's place, and the next one's as it fades in over that. Each comes with its opacity. */
function placesIn({ stretch, next, approach }: TrekCourse): [Place, number][] {
    const [here, coming] = [PLACES[kindsOf(stretch.twists)[0]], PLACES[kindsOf(next.twists)[0]]];
    if (approach === 0 || coming === here) return [[here, 1]];
    return [
        [here, 1],
        [coming, approach],
    ];
}
