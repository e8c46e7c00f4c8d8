import type { RaceEvent, RaceScene, View } from "../../../../base/bridge/types.ts";
import { say } from "../../../../base/text/text.ts";
import { frameFor } from "../../frame.ts";
import { StagePainter } from "../../stage/painter.ts";
import { announced, bannerOf, drawBanner } from "../banner.ts";
import { Bursts } from "../bursts.ts";
import { drawScenery } from "../scenery.ts";
import type { Shot } from "../shot.ts";
import { drawCheer, drawCount, drawCups, drawGo } from "./calls.ts";
import { drawFinishLine, drawTrack, FLAG } from "./finish.ts";
import { drawTags, RacerPainter } from "./racer.ts";

export class RacePainter extends StagePainter {
    private bursts = new Bursts();
    private birds: RacerPainter[] = [];

    reset(): void {
        this.bursts = new Bursts();
        this.birds = [];
    }

    protected note({ scene, now }: View): void {
        if (scene?.mode === "flap-race") for (const event of scene.events) this.react(event, scene, now);
    }

    protected paint({ scene: race, night, now, screen }: View): void {
        if (race?.mode !== "flap-race") return;
        const { stage } = this;
        const { course, racers, phase } = race;
        const shot = { stage, frame: frameFor(stage, race), world: race, course };
        const finish = [course.stretch, course.next].find(({ number }) => number === race.finish);
        const middle = racers.reduce((sum, { bird }) => sum + bird.y, 0) / racers.length;
        drawScenery(shot, night, middle, () => finish && drawFinishLine(shot, finish));
        if (screen !== "over") drawPhase(shot, race);
        this.bursts.draw(shot, now);
        for (const racer of racers) this.birdOf(racer.player).drawBehind(shot, racer, now);
        if (phase.name === "flight") drawTags(shot, racers, now);
        // By player, so that an overtaking does not make the browser sort its layers.
        for (const racer of [...racers].sort((one, other) => one.player - other.player))
            this.birdOf(racer.player).draw(shot, racer, now);
    }

    private react(event: RaceEvent, { racers, distance, course }: RaceScene, now: number): void {
        if (event.type === "waved") this.birdOf(event.player).wave(now);
        if (event.type !== "flight") return;
        const bird = racers.find(({ player }) => player === event.player)?.bird;
        if (!bird) return;
        this.birdOf(event.player).reflexes.note(event.event.type, bird, now);
        this.bursts.note(event.event, { bird, distance }, course, now);
    }

    private birdOf(player: number): RacerPainter {
        this.birds[player] ??= new RacerPainter(player);
        return this.birds[player];
    }
}

function drawPhase(shot: Shot, race: RaceScene): void {
    const { course, phase, racers } = race;
    const [leader] = racers;
    if (!leader) return;
    if (phase.name !== "flight") drawCups(shot, racers);
    if (phase.name === "cheer") drawCheer(shot, leader, leader.roundsWon === race.roundsToWin, phase.since);
    if (phase.name === "count") drawCount(shot, race, phase.left);
    if (phase.name !== "flight") return;
    const [stretch, opacity] = announced(course);
    drawGo(shot, phase.progress);
    drawTrack(shot, leader, phase.progress, 1 - opacity);
    if (opacity === 0) return;
    const isFinish = stretch.number === race.finish;
    drawBanner(
        shot,
        isFinish ? { icons: [FLAG, FLAG], title: say("flockFinish") } : bannerOf(stretch, course),
        opacity,
    );
}
