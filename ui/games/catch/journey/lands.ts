import type { Send } from "../../../base/bridge/bridge.ts";
import type { Land, View } from "../../../base/bridge/types.ts";
import { onChange, onNewValue } from "../../../base/dom.ts";
import { hasLand, LANDS, loadLand, showLand } from "../scenery.ts";
import { loadCharacter } from "./bosses/cast.ts";
import { BRIEFS, briefOf, sceneOf } from "./briefs.ts";

/** A land is fetched once the player is this many stages from it. */
const STAGES_AHEAD = 2;

/** Fetches each land and its bosses when it is near, keeps the engine told of which have come, and shows the player's own. */
export class Lands {
    /** That of the stage whose card is open. */
    private needed: Land | undefined;
    /** On the home, that of the stage which ▶️ starts. */
    private due: Land | undefined;
    private readonly coming = new Set<Land>();

    constructor(
        private readonly send: Send,
        private readonly onArrival: () => void,
    ) {
        this.report();
    }

    get isDueComing(): boolean {
        return this.due !== undefined && !hasLand(this.due) && this.coming.has(this.due);
    }

    follow(view: View): void {
        const {
            screen,
            content: { home, map },
        } = view;
        const scene = sceneOf(view);
        const stage = scene?.stage ?? map?.chosen ?? map?.leftOff ?? home?.stages?.due;
        this.needed = map?.chosen ? briefOf(map.chosen).land : undefined;
        this.due = home?.stages ? briefOf(home.stages.due).land : undefined;
        if (scene && typeof stage === "object") this.showMade(scene.sky.land, screen);
        if (typeof stage !== "number") return;
        showLand(briefOf(stage).land);
        this.goTo(stage, screen, this.needed);
    }

    readonly fetch = async (land: Land): Promise<void> => {
        const bosses = BRIEFS.filter((brief) => brief.land === land && brief.aim.kind === "boss");
        for (const emoji of bosses.flatMap(({ aim }) => aim.emoji)) void loadCharacter(emoji);
        this.coming.add(land);
        try {
            await loadLand(land).finally(() => this.coming.delete(land));
            this.report();
            this.onArrival();
        } catch (error) {
            console.debug(error);
            if (land === this.needed) this.send("landFailed");
            // With a fresh view ▶️ stops waiting, and leads to the stage's card, which tries again.
            else if (land === this.due) this.send("loaded");
        }
    };

    /** Its card or its editor has fetched its art, unless the desktop app's page was reloaded in mid-run. */
    private showMade(land: Land, screen: string): void {
        showLand(land);
        this.fetchPalette(screen);
    }

    private readonly fetchPalette = onChange((_screen: string) => {
        if (LANDS.every(hasLand)) return;
        import("./palette/palette.ts")
            .then(({ loadPalette }) => loadPalette())
            .then(() => this.send("loaded"), console.debug);
    });

    /** So a fetch that failed is tried again on each new screen. */
    private readonly goTo = onChange((stage: number, _screen: string, _needed: Land | undefined) => {
        const [{ land }, ahead] = [briefOf(stage), BRIEFS[stage - 1 + STAGES_AHEAD]];
        for (const near of new Set([land, ahead?.land ?? land])) void this.fetch(near);
    });

    private readonly tell = onNewValue((lackingLands: Land[]) => this.send({ lackingLands }));

    private report(): void {
        this.tell(LANDS.filter((land) => !hasLand(land)));
    }
}
