import { picture } from "../art/pictures.ts";
import type { DailyMedal, Robot } from "../bridge/types.ts";
import { create, onNewValue, show } from "../dom.ts";
import { formatNumber, type Phrase, phrase, say } from "../text/text.ts";
import { control } from "../widgets/widgets.ts";
import "./assets.ts";
import "./robots.css";

export const MEDAL_EMOJI: Record<DailyMedal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const MEDALS = Object.keys(MEDAL_EMOJI) as DailyMedal[];

/** A daily's three medals, each held by a robot. Pressing one races it. */
export class RobotRow {
    readonly root: HTMLElement;
    readonly buttons: HTMLButtonElement[];

    constructor(caption: Phrase, race: (medal: DailyMedal) => void) {
        this.buttons = MEDALS.map((medal) => control("raceRobot", "plain", () => race(medal)));
        const row = create("div", "holders", ...this.buttons);
        this.root = create("div", "robots", create("p", "small-print", phrase(caption)), row);
    }

    /** With no robots it is hidden. */
    readonly draw = onNewValue((robots: Robot[], _language: string) => {
        show(this.root, robots.length > 0);
        for (const [index, { medal, score, isWon }] of robots.entries()) {
            const [button, stars] = [this.buttons[index], index + 1];
            if (!button) continue;
            Object.assign(button.dataset, { dailyMedal: medal, target: score });
            button.classList.toggle("won", isWon);
            const pay = create("span", "pay", ...MEDALS.slice(0, stars).map(() => picture("⭐")));
            button.replaceChildren(
                create("span", "holder", picture("🤖"), picture(MEDAL_EMOJI[medal])),
                create("span", "unseen", `${say("robot")}, ${say(medal)}: `),
                create("span", "stakes", create("b", "", formatNumber(score, 99_999)), pay),
                create("span", "unseen", `. ${say("starCount", String(stars))}. ${isWon ? say("medalWon") : ""}`),
            );
        }
    });
}
