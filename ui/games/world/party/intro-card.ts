import { picture } from "../../../base/art/pictures.ts";
import type { PartyScene } from "../../../base/bridge/types.ts";
import { create } from "../../../base/dom.ts";
import { controlName } from "../../../base/input/key-names.ts";
import { type Phrase, phrase } from "../../../base/text/text.ts";
import { type Device, deviceInUse } from "../device.ts";
import { themeOf } from "./arenas/themes.ts";
import { lesson } from "./lessons.ts";
import { wordsOf } from "./rounds.ts";
import { colourOf, headOf } from "./seats.ts";

const CONTROLS: Record<Device, Phrase> = {
    keys: "moveAndDashByKeys",
    touch: "moveAndDashByTouch",
    gamepad: "moveAndDashByStick",
};

/** For somebody who has the device to themselves. */
export function howToPlayAlone(): HTMLElement {
    return phrase(CONTROLS[deviceInUse()], "hint", controlName("action"));
}

/** A round's game in a picture and a line. The first also has the controls, and the others what to expect of the arena. */
export function introCard(party: PartyScene, controls: HTMLElement): HTMLElement {
    const [{ title, rule }, { emoji, hint }, you] = [wordsOf(party), themeOf(party.arena), party.players[party.you]];
    const round =
        party.weight > 1
            ? phrase("doublePoints", "round double")
            : phrase("roundOf", "round", String(party.round), String(party.rounds));
    const isAlone = party.yours.length === 1;
    const card = create(
        "div",
        "card intro",
        // The controls of several people need its room.
        party.round === 1 && !isAlone ? "" : round,
        create("h2", "", phrase(title), you?.team ? " 2×2" : ""),
        lesson(party.game, isAlone && you ? headOf(you) : "🙂"),
        phrase(rule, "rule"),
        party.round === 1 ? controls : create("p", "hint", picture(emoji), phrase(hint)),
    );
    card.style.setProperty("--seat", colourOf(party.you));
    return card;
}
