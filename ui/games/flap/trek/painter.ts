import { isHighContrast } from "../../../base/art/motion.ts";
import type { TrekScene, View } from "../../../base/bridge/types.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { FlapPainter } from "../painter.ts";
import { drawBanner } from "./banner.ts";
import { Bursts } from "./bursts.ts";
import { drawBubble, drawGusts, drawPickups, drawPipes, drawSigns, pointAt, type Shot } from "./course.ts";
import { drawDarkness } from "./darkness.ts";
import { Landscape } from "./landscape.ts";
import type { Place } from "./places/place.ts";
import { PLACES } from "./places/places.ts";
import { kindsOf } from "./twists.ts";
import { drawWeather } from "./weather.ts";

export class TrekPainter extends FlapPainter {
    private bursts = new Bursts();

    override draw(view: View): void {
        if (view.scene?.mode === "flap-trek") this.bursts.note(view.scene.flight, view.scene, view.now);
        super.draw(view);
    }

    override reset(): void {
        super.reset();
        this.bursts = new Bursts();
    }

    protected paint(view: View): void {
        const { stage } = this;
        const trek = view.scene?.mode === "flap-trek" ? view.scene : undefined;
        const world = trek?.flight ?? AT_HOME;
        const frame = frameFor(stage, world);
        const shot = trek && { stage, frame, flight: trek.flight, trek };
        const isNight = view.night && !isHighContrast();
        const landscapes = placesIn(trek).map(
            ([place, opacity]) => new Landscape(stage, frame, world.distance, isNight, place, opacity),
        );

        for (const landscape of landscapes) landscape.drawBehind();
        if (shot) for (const draw of [drawGusts, drawSigns, drawPipes]) draw(shot);
        for (const landscape of landscapes) landscape.drawGround();
        if (!shot) return;
        for (const draw of [drawDarkness, drawWeather, drawPickups]) draw(shot);
        if (view.screen !== "ready") drawBanner(shot);
        this.bursts.draw(shot, view.now);
        this.paintBirds(shot, view);
    }

    /** A spent shield's bubble fades for as long as it still protects. */
    private paintBirds({ stage, frame, flight, trek }: Shot, { now, screen }: View): void {
        const { bird, ghost } = flight;
        if (ghost) this.bird.drawGhost(frame, ghost);
        const opacity = trek.hasShield ? 1 : trek.grace;
        drawBubble(stage, ...pointAt(frame, bird.x, bird.y), 2.3 * bird.radius * frame.unit, { opacity });
        this.bird.draw(frame, flight, now, screen === "ready");
    }
}

/** The stretch's place, and the next one's as it fades in over that. Each comes with its opacity. */
function placesIn(trek: TrekScene | undefined): [Place, number][] {
    if (!trek) return [[PLACES.calm, 1]];
    const [here, next] = [PLACES[kindsOf(trek.stretch.twists)[0]], PLACES[kindsOf(trek.next.twists)[0]]];
    if (trek.approach === 0 || next === here) return [[here, 1]];
    return [
        [here, 1],
        [next, trek.approach],
    ];
}
