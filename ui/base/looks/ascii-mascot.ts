import type { Mood } from "../art/mascot.ts";
import { wornIn } from "../art/worn.ts";

const FACES: Partial<Record<Mood, [eyes: string, mouth: string]>> = {
    gape: ["o o", "(_)"],
    munch: ["^ ^", "=w="],
    chew: ["^ ^", " ~="],
    joy: ["^ ^", "\\_/"],
    ouch: ["&gt; &lt;", "www"],
    amazed: ["O O", " o "],
};

/** Pip in letters, as the inside of an SVG that is 120 units square. */
export function asciiMascot(mood: Mood): string {
    const [eyes, mouth] = FACES[mood] ?? ["o o", "\\_/"];
    const rows = [wornIn("hat") ? "_/^\\_" : "\\|/", ".---.", `/ ${eyes} \\`, `\\ ${mouth} /`, "d---b"];
    const lines = rows.map(
        (row, index) =>
            `<text x='60' y='${[28, 42, 66, 90, 111][index]}' xml:space='preserve' fill='${index ? "#ffd84a" : "#7be37f"}'>${row}</text>`,
    );
    const font = "font-family='monospace' font-size='24' font-weight='bold' text-anchor='middle'";
    // Letters alone would be lost in the landscape.
    const screen = "<rect x='12' y='2' width='96' height='118' rx='26' fill='#1b144a'/>";
    return `${screen}<g ${font}>${lines.join("")}</g>`;
}
