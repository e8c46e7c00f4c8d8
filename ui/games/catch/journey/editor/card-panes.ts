import { sprite } from "../../../../base/art/look.ts";
import type { CardView, EditorSheet } from "../../../../base/bridge/types.ts";
import { say } from "../../../../base/text/text.ts";
import { pathPicture, shapePicture, trickPicture } from "../preview/pictograms.ts";
import { type Brush, emojiPane } from "./emoji-pane.ts";
import type { Key } from "./keys.ts";
import { choicePane, dialSets, offerKeys, type Pane, type Tell } from "./pane.ts";
import { toolsPane } from "./tools-pane.ts";

/** All that can be done to the chosen card. Those that its kind has no use for are empty. */
export function cardPanes(sheet: EditorSheet, card: CardView, brush: Brush, tell: Tell): Pane[] {
    const { shapes, paths, tricks, dishes, dials } = sheet.chosen;
    const heap = (name: Pane["name"], keys: Key[]): Pane => choicePane(name, [{ layout: "heap", keys }]);
    const shapeKeys = offerKeys(
        shapes,
        { face: shapePicture, name: (shape) => say(`shape-${shape}`), edit: (shape) => ({ shape }) },
        tell,
    );
    const pathKeys = offerKeys(
        paths,
        { face: pathPicture, name: (path) => say(`path-${path}`), edit: (path) => ({ path }) },
        tell,
    );
    const trickKeys = offerKeys(
        tricks,
        { face: trickPicture, name: (trick) => say(`trick-${trick}`), edit: (trick) => ({ trick }) },
        tell,
    );
    const dishKeys = offerKeys(dishes, { face: sprite, name: String, edit: (dish) => ({ dish }) }, tell);
    return [
        emojiPane(sheet, card, brush, tell),
        heap("shape", shapeKeys),
        heap("path", pathKeys),
        choicePane("trick", [{ layout: "set", keys: trickKeys }]),
        heap("dish", dishKeys),
        choicePane("pace", dialSets(dials, tell)),
        toolsPane(sheet.chosen, tell),
    ];
}
