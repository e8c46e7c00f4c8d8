import { picture, setPicture } from "../../base/art/pictures.ts";
import type { StageTile } from "../../base/bridge/types.ts";
import type { PageContext } from "../../base/component.ts";
import { onScreenChange } from "../../base/dom.ts";
import { phrase, setLabel } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

const isOnToday = (): boolean => document.body.dataset.screen === "today";

/** The way to the remix of the day, which is gold until that has been cleared. The engine's workshop is fetched for it. */
export class RemixButton {
    private readonly icon = picture("🎲");
    readonly root = control("dailyRemix", "gift captioned", () => this.open(), this.icon, phrase("remix"));

    constructor(private readonly context: PageContext) {
        setLabel(this.root, "dailyRemix");
        const fetchAhead = (): void => {
            if (isOnToday()) context.loadMode("workshop")?.then(() => context.send("loaded"), console.debug);
        };
        fetchAhead();
        onScreenChange(fetchAhead);
    }

    draw(remix: StageTile | null): void {
        this.root.className = `${remix?.stars ? "plain" : "gift"} captioned`;
        setPicture(this.icon, remix?.hasMedal ? "🏅" : "🎲");
    }

    private open(): void {
        const { loadMode, send } = this.context;
        Promise.resolve(loadMode("workshop")).then(
            () => isOnToday() && send({ workshop: "daily" }),
            () => isOnToday() && send("loadFailed"),
        );
    }
}
