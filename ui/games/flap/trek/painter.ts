import { isHighContrast } from "../../../base/art/motion.ts";
import type { View } from "../../../base/bridge/types.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { FlapPainter } from "../painter.ts";
import { drawBanner } from "./banner.ts";
import { Bursts } from "./bursts.ts";
import { drawBubble, drawGusts, drawPickups, drawPipes, drawSigns, pointAt, type Shot } from "./course.ts";
import { Darkness } from "./darkness.ts";
import { Landscape } from "./landscape.ts";
import { PLACES } from "./places/places.ts";
import { type Kind, kindsOf } from "./twists.ts";
import { drawWeather } from "./weather.ts";

export class TrekPainter extends FlapPainter {
    /** Only those in sight are kept, because their pictures are large. */
    private readonly landscapes = new Map<Kind, Landscape>();
    private darkness = new Darkness();
    private bursts = new Bursts();

    override draw(view: View): void {
        if (view.scene?.mode === "flap-trek") this.bursts.note(view.scene.flight, view.scene, view.now);
        super.draw(view);
    }

    override reset(): void {
        super.reset();
        this.bursts = new Bursts();
    }

    protected forgetScenery(): void {
        this.landscapes.clear();
        this.darkness = new Darkness();
    }

    protected paint(view: View): void {
        const { surface } = this;
        const trek = view.scene?.mode === "flap-trek" ? view.scene : undefined;
        const { distance, ...world } = trek?.flight ?? AT_HOME;
        const frame = frameFor(surface.canvas, world);
        const shot = trek && { surface, frame, flight: trek.flight, trek };
        const inEachLandscape = this.landscapesOf(shot, view.night && !isHighContrast());

        surface.pen.clearRect(0, 0, frame.width, frame.height);
        inEachLandscape((landscape) => landscape.drawBehind(frame, distance));
        if (shot) for (const draw of [drawGusts, drawSigns, drawPipes]) draw(shot);
        inEachLandscape((landscape) => landscape.drawGround(frame, distance));
        if (!shot) return;
        this.darkness.draw(shot);
        drawWeather(shot);
        drawPickups(shot);
        if (view.screen !== "ready") drawBanner(shot);
        this.bursts.draw(shot, view.now);
        this.paintBirds(shot, view);
    }

    /** Gives a way to draw the stretch's landscape, with the next one fading in over it. */
    private landscapesOf(shot: Shot | undefined, isNight: boolean): (draw: (landscape: Landscape) => void) => void {
        const { pen } = this.surface;
        const opacities = new Map<Kind, number>([[shot ? kindsOf(shot.trek.stretch.twists)[0] : "calm", 1]]);
        if (shot?.trek.approach) opacities.set(kindsOf(shot.trek.next.twists)[0], shot.trek.approach);
        for (const kind of this.landscapes.keys()) if (!opacities.has(kind)) this.landscapes.delete(kind);
        return (draw) => {
            for (const [kind, opacity] of opacities) {
                const landscape = this.landscapes.get(kind) ?? new Landscape(pen, PLACES[kind], isNight);
                this.landscapes.set(kind, landscape);
                pen.globalAlpha = opacity;
                draw(landscape);
            }
            pen.globalAlpha = 1;
        };
    }

    /** A spent shield's bubble fades for as long as it still protects. */
    private paintBirds({ surface: { pen }, frame, flight, trek }: Shot, { now, screen }: View): void {
        if (flight.ghost) this.bird.drawGhost(frame, flight.ghost);
        if (trek.hasShield || trek.grace > 0) {
            pen.globalAlpha = trek.hasShield ? 1 : trek.grace;
            drawBubble(pen, ...pointAt(frame, flight.bird.x, flight.bird.y), 2.3 * flight.bird.radius * frame.unit);
            pen.globalAlpha = 1;
        }
        this.bird.draw(frame, flight, now, screen === "ready");
    }
}
