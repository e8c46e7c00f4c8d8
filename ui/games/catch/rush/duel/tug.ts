import { bump, flourish, isMotionReduced, move } from "../../../../base/art/motion.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { DuelScene } from "../../../../base/bridge/types.ts";
import { create, onChange } from "../../../../base/dom.ts";
import { formatNumber } from "../../../../base/text/text.ts";
import { PLAYER_COLOURS } from "../../../../base/together/colours.ts";
import "./tug.css";

/** The clock stands at one of so many places each way, so that most catches need not move it. */
const STEPS = 16;
const SLIDE_MS = 260;

/** The bar between the halves. Each player's colour pushes the clock towards the other, and the leader's figure is on gold. */
export class Tug {
    readonly ends = [new End(), new End()];
    readonly clock = create("b", "");
    private readonly knot = create("p", "tug-knot", this.clock);
    private readonly rope = create("div", "tug-rope", this.knot);
    private readonly bar = create("div", "tug-bar", create("div", "tug-run", this.rope));
    readonly root = create("div", "tug", this.bar);
    private layout = { near: 0, isUpright: false };
    private pull = 0;
    private pulling: { pose: string; animation: Animation } | undefined;

    constructor() {
        this.bar.append(...this.ends.map(({ root }) => root));
    }

    /** The near player has the left end, or the bottom one of an upright bar. */
    seat(near: number, isUpright: boolean): void {
        this.layout = { near, isUpright };
        this.bar.style.setProperty("--near-player", PLAYER_COLOURS[near] ?? "");
        this.bar.style.setProperty("--far-player", PLAYER_COLOURS[1 - near] ?? "");
        this.slide(this.pull, near, isUpright);
    }

    draw({ halves, leader, hasOvertaken, pull }: DuelScene): void {
        for (const [player, { figure, score }] of halves.entries())
            this.ends[player]?.update(figure, score, player === leader);
        if (hasOvertaken && leader !== null) this.ends[leader]?.cheer();
        this.pull = Math.round(pull * STEPS) / STEPS;
        this.slide(this.pull, this.layout.near, this.layout.isUpright);
        this.showTime(halves[0].rush.secondsLeft, halves[0].rush.isFinale);
    }

    private readonly slide = onChange((pull: number, near: number, isUpright: boolean) => {
        const percent = 50 * (near === 0 ? pull : -pull);
        const pose = isUpright ? `translate(0,${-percent}%)` : `translate(${percent}%,0)`;
        const from = (!isMotionReduced() && this.pulling?.pose) || pose;
        this.pulling?.animation.cancel();
        this.pulling = { pose, animation: move(this.rope, { transforms: [from, pose], easing: "ease-out" }, SLIDE_MS) };
    });

    private readonly showTime = onChange((seconds: number, isEnding: boolean) => {
        this.clock.textContent = String(seconds);
        this.knot.classList.toggle("ending", isEnding);
        if (isEnding) bump(this.knot, 1.3);
    });
}

/** One player's figure and score. */
class End {
    private readonly points = create("b", "outlined");
    private readonly face = create("i", "");
    readonly root = create("p", "tug-end", this.face, this.points);

    update(figure: string, score: number, isLeading: boolean): void {
        this.showFigure(figure);
        this.showScore(formatNumber(score));
        this.root.classList.toggle("leading", isLeading);
    }

    cheer(): void {
        flourish(this.face, ["scale(1)", "scale(1.9) rotate(-14deg)", "scale(1.7) rotate(12deg)", "scale(1)"], 700);
    }

    private readonly showFigure = onChange((figure: string) => this.face.replaceChildren(picture(figure)));

    private readonly showScore = onChange((score: string) => {
        this.points.textContent = score;
    });
}
