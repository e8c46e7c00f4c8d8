import { type Look, sprite } from "../../../base/art/look.ts";
import { picture } from "../../../base/art/pictures.ts";
import type { Language, StageAim, StageLabel } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { bossPortrait } from "./bosses/portrait.ts";
import { nameOf } from "./workshop/names.ts";
import "./asks.css";

export function words(text: Phrase, value: number, className = ""): HTMLElement {
    return phrase(text, className, String(value));
}

/** What a stage is after, drawn as it will be in the sky. There is always at least one picture. */
export function aimPictures({ kind, emoji }: StageAim, look?: Look): HTMLElement[] {
    if (kind === "boss") return emoji.map((one) => bossPortrait(one, look));
    return emoji.length > 0 ? emoji.map((one) => sprite(one, look)) : [picture(kind === "combo" ? "🔗" : "🎯")];
}

export function aimLine(aim: StageAim): HTMLElement {
    return create("p", "aim", create("span", "wanted", ...aimPictures(aim)), phrase(`aim-${aim.kind}`));
}

/** The ring's keys, or the gamepad's button. */
export function keysLine(): HTMLElement {
    return phrase("aim", "small-print keys-line", controlName("action"));
}

/** Three stars, of which so many are lit. */
export function starRow(lit: number): HTMLElement {
    const stars = [0, 1, 2].map((index) => create("i", index < lit ? "star lit" : "star"));
    return create("span", "star-row", ...stars, words("starCount", lit, "unseen"));
}

/** A made stage has no number. */
export function title(stage: StageLabel): Node[] {
    if (typeof stage === "number") return [words("stageNumber", stage, "number"), phrase(`name-${stage}`, "name")];
    return [create("span", "name made-name", nameOf(stage, document.documentElement.lang as Language))];
}
