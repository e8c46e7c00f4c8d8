import type { JourneyScene } from "../../../base/bridge/types.ts";
import { celebrate } from "../peak.ts";
import type { Playfield } from "../playfield.ts";
import { Rainbow } from "../rainbow.ts";

/** How Pip takes a stage, in play and in a replay: its slides, its marks, its losses and its peak. */
export class Cheers {
    private readonly rainbow: Rainbow;
    private isCleared = false;

    constructor(private readonly playfield: Playfield) {
        this.rainbow = new Rainbow(playfield);
    }

    /** Call it after the playfield has drawn the same scene. */
    draw(scene: JourneyScene | undefined): void {
        const wasCleared = this.isCleared;
        this.isCleared = scene !== undefined && scene.stars > 0;
        if (!scene) return;
        this.rainbow.draw(scene.sky);
        for (const { type } of scene.events) {
            if (type === "hurt") this.playfield.pip.react("ouch");
            if (type === "markPassed" || type === "dishServed") this.playfield.pip.react("joy");
            if (type === "finaleBegan") this.playfield.pip.react("amazed");
        }
        if (this.isCleared && !wasCleared) celebrate(this.playfield);
    }
}
