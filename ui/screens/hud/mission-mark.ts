import { bump, flourish } from "../../base/art/motion.ts";
import { setPicture } from "../../base/art/pictures.ts";
import type { MissionView, View } from "../../base/bridge/types.ts";
import { find } from "../../base/dom.ts";
import { say } from "../../base/text/text.ts";

const SHOWN_MS = 3000;

/** Marks a mission that is finished in play. It does so inside the score's pill, and so covers nothing in any mode. */
export class MissionMark {
    /** A mission's sentence, for a screen reader. It is empty until the missions' words have been fetched. */
    describe: (mission: MissionView) => string = () => "";
    private readonly pill = find("#score");
    private readonly icon = find<HTMLImageElement>("#score > img");
    private readonly spoken = find("#mission-spoken");
    private timer = 0;
    private isInRun = false;

    update({ scene }: View): void {
        this.isInRun = scene !== null;
        if (this.timer && !this.isInRun) this.hide();
    }

    show(missions: MissionView[]): void {
        if (!this.isInRun) return;
        this.pill.classList.add("marked");
        setPicture(this.icon, "✅");
        bump(this.pill, 1.12);
        flourish(this.icon, ["scale(0) rotate(-200deg)", "scale(1.35) rotate(15deg)", "scale(1) rotate(0)"], 700);
        this.spoken.textContent = [say("missionDone"), missions.map(this.describe).join(". ")].join(" ");
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.hide(), SHOWN_MS);
    }

    private hide(): void {
        clearTimeout(this.timer);
        this.timer = 0;
        this.pill.classList.remove("marked");
        setPicture(this.icon, "🎯");
        this.spoken.textContent = "";
    }
}
