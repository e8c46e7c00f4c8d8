import { picture } from "../../../base/art/pictures.ts";
import type { Send } from "../../../base/bridge/bridge.ts";
import type { Screen } from "../../../base/bridge/types.ts";
import { onChange } from "../../../base/dom.ts";
import { phrase } from "../../../base/text/text.ts";
import { control } from "../../../base/widgets/widgets.ts";

/** A button that leaves a stage: for the editor, for a made stage's card, or else for the map. */
export class WayBack {
    readonly root: HTMLButtonElement;

    constructor(send: Send, className: string, action = "map") {
        this.root = control(action, className, () =>
            send(this.root.dataset.action === "map" ? { go: "map" } : { action: "leave" }),
        );
    }

    /** `screen` is where Back leads from the run. */
    readonly leadTo = onChange((screen: Screen) => {
        this.root.dataset.action = screen === "home" ? "map" : "leave";
        if (screen === "home") this.root.replaceChildren(picture("🗺️"), phrase("map"));
        else if (screen === "editor") this.root.replaceChildren(picture("✏️"), phrase("edit"));
        else this.root.replaceChildren(picture("⬅️"), phrase("back"));
    });
}
