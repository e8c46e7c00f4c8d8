import pictures from "virtual:art/extras";
import { addPictures } from "../art/pictures.ts";
import type { Screen, View } from "../bridge/types.ts";
import type { Stage, StageContext } from "../stage.ts";
import { addPhrases } from "../text/text.ts";
import { album } from "./album.ts";
import { comfort } from "./comfort.ts";
import { daily } from "./daily.ts";
import { data } from "./data.ts";
import { keys } from "./keys.ts";
import { looks } from "./looks.ts";
import { PHRASES } from "./phrases.ts";
import { records } from "./records.ts";
import { viewer } from "./viewer.ts";
import "./extras.css";
import "./viewer.css";

/** The screens that a first visit does not need. They are fetched together, when one is first opened. */
export function load(context: StageContext): Stage {
    addPictures(pictures);
    addPhrases(PHRASES);
    const screens = Object.entries({ album, comfort, daily, data, keys, looks, records }).map(
        ([screen, build]) => [screen as Screen, build(context)] as const,
    );
    const watch = viewer(context);
    context.ui.showWhatApplies();
    return {
        draw(view: View): void {
            for (const [screen, draw] of screens) if (view.screen === screen) draw(view);
            watch(view);
        },
    };
}
