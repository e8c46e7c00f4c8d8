import { picture } from "../../../base/art/pictures.ts";
import { create } from "../../../base/dom.ts";
import { wordsOf } from "./rounds.ts";
import "./lessons.css";

interface Lesson {
    /** On the player's head. */
    holds?: string;
    /** What they run from. */
    behind?: string;
    /** What they run to, in order. */
    ahead?: string[];
}

/** By the engine's name for each game. One that is not here shows a run to its own emoji. */
const LESSONS: Record<string, Lesson> = {
    crown: { holds: "👑", behind: "🤖" },
    harvest: { holds: "🍎", ahead: ["🧺"] },
    paint: { ahead: ["🎨"] },
    potato: { holds: "💣", ahead: ["🤖"] },
    meteors: { behind: "☄️" },
    race: { ahead: ["🚩", "🏁"] },
    football: { ahead: ["⚽", "🥅"] },
    dragon: { ahead: ["💎", "🐲", "✋"] },
    chairs: { ahead: ["🪑", "🔔"] },
};

/** A game's rule as a picture, in which the player, with this head, runs from left to right. */
export function lesson(game: string, head: string): HTMLElement {
    const { holds, behind, ahead = [] } = LESSONS[game] ?? { ahead: [wordsOf({ game }).emoji[0]] };
    const runner = create("span", "runner", picture(head), ...(holds ? [picture(holds)] : []));
    const track = create("span", "track", runner);
    const root = create("div", "lesson", ...(behind ? [picture(behind)] : []), track, ...ahead.map(picture));
    root.dataset.game = game;
    return root;
}
