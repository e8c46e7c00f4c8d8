import { sprite } from "../../../../base/art/look.ts";
import { picture } from "../../../../base/art/pictures.ts";
import type { Dial, EditorSheet, Language, StageName } from "../../../../base/bridge/types.ts";
import { say } from "../../../../base/text/text.ts";
import { loadCharacter } from "../bosses/cast.ts";
import { bossPortrait } from "../bosses/portrait.ts";
import { goalPicture, landPictogram } from "../preview/pictograms.ts";
import { nameOf } from "../workshop/names.ts";
import { ADJECTIVE_EMOJI, NOUN_EMOJI } from "../workshop/word-pictures.ts";
import type { Key } from "./keys.ts";
import { choicePane, dialKeys, dialSets, offerKeys, type Pane, type Tell } from "./pane.ts";

/** All that belongs to the stage as a whole. */
export function stagePanes(sheet: EditorSheet, language: Language, tell: Tell): Pane[] {
    const dials = (...names: Dial[]) => sheet.dials.filter(({ dial }) => names.includes(dial));
    const lands = offerKeys(
        sheet.lands,
        { face: landPictogram, name: (land) => say(land), edit: (land) => ({ land }) },
        tell,
    );
    const goals = offerKeys(
        sheet.goals,
        { face: goalPicture, name: (goal) => say(`aim-${goal}`), edit: (goal) => ({ goal }) },
        tell,
    );
    const aims = [
        ...offerKeys(sheet.wanted, { face: sprite, name: String, edit: (want) => ({ want }) }, tell),
        ...dials("size").flatMap((dial) => dialKeys(dial, tell)),
        ...offerKeys(sheet.bosses, { face: bossFace, name: String, edit: (boss) => ({ boss }) }, tell),
    ];
    return [
        choicePane("land", [{ layout: "heap", keys: lands }]),
        choicePane("goal", [
            { layout: "set", keys: goals },
            { layout: "heap", keys: aims },
        ]),
        choicePane("weather", dialSets(dials("wind", "night"), tell)),
        { name: "clock", tab: { face: () => [picture("⏱️")] }, groups: dialSets(dials("length", "quicken"), tell) },
        namePane(sheet.name, language, tell),
    ];
}

function bossFace(emoji: string): HTMLElement {
    void loadCharacter(emoji);
    return bossPortrait(emoji);
}

/** Each of a name's two words is picked by its picture. */
function namePane([first, second]: StageName, language: Language, tell: Tell): Pane {
    const any = (words: string[]): number => Math.floor(Math.random() * words.length);
    const wordKey = (id: string, emoji: string, name: StageName): Key => ({
        id,
        name: nameOf(name, language),
        face: () => [picture(emoji)],
        hooks: { word: id },
        isChosen: name[0] === first && name[1] === second,
        press: () => tell({ edit: { name } }),
    });
    const dice: Key = {
        id: "any",
        name: say("anyName"),
        face: () => [picture("🎲")],
        hooks: { action: "any-name" },
        press: () => tell({ edit: { name: [any(ADJECTIVE_EMOJI), any(NOUN_EMOJI)] } }),
    };
    return {
        name: "name",
        tab: { face: () => [picture("🏷️")] },
        groups: [
            { layout: "line", keys: ADJECTIVE_EMOJI.map((emoji, at) => wordKey(`first-${at}`, emoji, [at, second])) },
            { layout: "set", keys: [dice] },
            { layout: "heap", keys: NOUN_EMOJI.map((emoji, at) => wordKey(`second-${at}`, emoji, [first, at])) },
        ],
    };
}
