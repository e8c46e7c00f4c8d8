import { picture, setPicture } from "../../base/art/pictures.ts";
import type { StageTile } from "../../base/bridge/types.ts";
import type { PageContext } from "../../base/component.ts";
import { onScreenChange } from "../../base/dom.ts";
import { phrase, setLabel } from "../../base/text/text.ts";
import { control } from "../../base/widgets/widgets.ts";

const isOnToday = (): boolean => document.body.dataset.screen === "today";

/** The way to the remix of the day, which shows what that has won. The engine's workshop is fetched for it. */
export class RemixButton {
    private readonly icon = picture("🎨");
    readonly root = control("dailyRemix", "plain captioned", () => this.open(), this.icon, phrase("remix"));

    constructor(private readonly context: PageContext) {
        setLabel(this.root, "dailyRemix");
        const fetchAhead = (): void => {
            if (isOnToday()) context.loadMode("workshop")?.then(() => context.send("loaded"), console.debug);
        };
        fetchAhead();
        onScreenChange(fetchAhead);
    }

    draw(remix: StageTile | null): void {
        setPicture(this.icon, remix?.hasMedal ? "🏅" : remix?.stars ? "⭐" : "🎨");
    }

    private open(): void {
        const { loadMode, send } = this.context;
        Promise.resolve(loadMode("workshop")).then(
            () => isOnToday() && send({ workshop: "daily" }),
            () => isOnToday() && send("loadFailed"),
        );
    }
}
