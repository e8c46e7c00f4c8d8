import type { View } from "../../../base/bridge/types.ts";
import { AT_HOME, frameFor } from "../frame.ts";
import { FlapPainter } from "../painter.ts";
import { announced, bannerOf, drawBanner } from "./banner.ts";
import { Bursts } from "./bursts.ts";
import { drawShield, drawSigns } from "./course.ts";
import { Landscape } from "./landscape.ts";
import { PLACES } from "./places/places.ts";
import { drawScenery } from "./scenery.ts";

export class TrekPainter extends FlapPainter {
    private bursts = new Bursts();

    override reset(): void {
        super.reset();
        this.bursts = new Bursts();
    }

    protected override note(view: View): void {
        super.note(view);
        const { scene, now } = view;
        if (scene?.mode !== "flap-trek") return;
        for (const event of scene.events) this.bursts.note(event, scene.flight, scene.course, now);
    }

    protected paint({ scene, night, screen, now }: View): void {
        const { stage } = this;
        if (scene?.mode !== "flap-trek") {
            const landscape = new Landscape(stage, frameFor(stage, AT_HOME), AT_HOME.distance, night, PLACES.calm, 1);
            landscape.drawBehind();
            landscape.drawGround();
            return;
        }
        const { flight, course } = scene;
        const frame = frameFor(stage, flight);
        const shot = { stage, frame, world: flight, course };
        drawScenery(shot, night, flight.bird.y, drawSigns);
        const [stretch, opacity] = announced(course);
        if (opacity > 0 && screen !== "ready" && !flight.bird.hasCrashed)
            drawBanner(shot, bannerOf(stretch, course), opacity);
        this.bursts.draw(shot, now);
        if (flight.ghost) this.bird.drawGhost(frame, flight.ghost);
        drawShield(shot, flight.bird, scene);
        this.bird.draw(frame, flight, now, screen === "ready");
    }
}
